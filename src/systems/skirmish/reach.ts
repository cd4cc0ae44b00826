import { bySide, otherSide, type Pair, SIDES } from '../../core/step.js';
import { abilityKind } from './ability-fields.js';
import { injuriesDealt, marginAgainst } from './attack.js';
import { type Applied, hasAny, NO_MODIFIERS } from './conditions.js';
import { fieldOf } from './field.js';
import type { Fighter } from './fighter.js';
import { startsStanding } from './health.js';
import { type Conditions, type Effects, type Labels, labelList, type Modifier } from './modifiers.js';
import type { SkirmishRules } from './options.js';
import { poolOf } from './roll.js';
import type { SkirmishScenario } from './setup.js';

// Whether a modifier could ever apply in a fight, and change anything, going by the sheets alone. In doubt, it could.

/** A fighter who begins standing. */
interface Starter extends Fighter {
  /** The fewest that it can ever have. */
  readonly injuries: number;
  /** Every label that it could have, with statuses. `asAttacker` has its abilities' too. */
  readonly possible: readonly string[];
  readonly asAttacker: readonly string[];
  /** The labels that it keeps all through the fight: for its weapon first, and then for each ability that takes a turn. */
  readonly lasting: readonly (readonly string[])[];
}

export function startersOf(scenario: SkirmishScenario): Pair<readonly Starter[]> {
  const { rules } = scenario;
  const troops = scenario.sides.flatMap(({ fighters }) => fighters);
  const { sides, powers } = fieldOf(scenario);
  const given = powers.all.flatMap(({ written }) => written.gives ?? []);
  const canHeal = powers.healing !== 0 || powers.all.some(({ heals }) => heals > 0);
  const lasts = (status: string): boolean =>
    !rules.statuses[status].endsOn && !powers.all.some(({ written }) => written.removes === status);
  const starter = (fighter: Fighter): Starter => {
    const { injuries, statuses } = troops[fighter.troop];
    const ofAbilities = powers.usable[fighter.id].map(({ labels }) => labels);
    const possible = [...fighter.labels, ...statuses, ...given];
    return {
      ...fighter,
      injuries: canHeal ? 0 : injuries,
      possible,
      asAttacker: [...possible, ...ofAbilities.flat()],
      lasting: [fighter.labels, ...ofAbilities].map((labels) => [...labels, ...statuses.filter(lasts)]),
    };
  };
  return bySide((side) =>
    sides[side].filter(({ troop }) => startsStanding(rules, troops[troop])).map(starter),
  );
}

/** One side's attacks on the other, and who could still be at each end of them. */
interface Clash {
  readonly own: readonly Starter[];
  readonly opposed: readonly Starter[];
  readonly attackers: readonly Starter[];
  readonly targets: readonly Starter[];
}

/** Those who could have one of these labels. */
function having(
  fighters: readonly Starter[],
  wanted: Labels | undefined,
  role: 'possible' | 'asAttacker' = 'possible',
): readonly Starter[] {
  return wanted === undefined ? fighters : fighters.filter((each) => hasAny(each[role], labelList(wanted)));
}

/** Whether each always has one of these labels, as others see it. */
function allHave(fighters: readonly Starter[], wanted: Labels): boolean {
  return fighters.every(({ lasting }) => hasAny(lasting[0], labelList(wanted)));
}

function withAlly(fighters: readonly Starter[], allies: readonly Starter[]): Starter[] {
  return fighters.filter((fighter) => allies.some((ally) => ally !== fighter));
}

const offences = (fighters: readonly Starter[]): number[] => fighters.map(({ offence }) => offence);
const defences = (fighters: readonly Starter[]): number[] => fighters.map(({ defence }) => defence);

/** For each number of opponents standing, the fewest of the attacker's side with which `when` holds. */
function headcounts({ own, opposed }: Clash, when: Conditions): Pair<number>[] {
  return opposed
    .map((_, index): Pair<number> => {
      const needed = (when.outnumbering ?? 0) * (index + 1);
      return [Math.max(when.attackerAlly ? 2 : 1, needed), index + 1];
    })
    .filter(([ours, theirs]) => ours <= own.length && theirs >= (when.targetAlly ? 2 : 1));
}

interface Reach {
  /** Leaves out those for whom this condition of `when` could never hold. */
  narrow(clash: Clash, when: Required<Conditions>): Partial<Clash>;
  /** Whether this condition of `unless` holds whenever `when` does. */
  follows(clash: Clash, unless: Required<Conditions>, when: Conditions): boolean;
}

const REACH: Record<keyof Conditions, Reach> = {
  attacker: {
    narrow: ({ attackers }, when) => ({ attackers: having(attackers, when.attacker, 'asAttacker') }),
    follows: ({ attackers }, unless) =>
      attackers.every(({ lasting }) => lasting.every((labels) => hasAny(labels, labelList(unless.attacker)))),
  },
  target: {
    narrow: ({ targets }, when) => ({ targets: having(targets, when.target) }),
    follows: ({ targets }, unless) => allHave(targets, unless.target),
  },
  attackerAlly: {
    narrow: ({ attackers, own }, when) => ({
      attackers: withAlly(attackers, having(own, when.attackerAlly)),
    }),
    follows: ({ own }, unless, when) => impliesAlly(own, when.attackerAlly, unless.attackerAlly),
  },
  targetAlly: {
    narrow: ({ targets, opposed }, when) => ({
      targets: withAlly(targets, having(opposed, when.targetAlly)),
    }),
    follows: ({ opposed }, unless, when) => impliesAlly(opposed, when.targetAlly, unless.targetAlly),
  },
  attackerInjuries: {
    narrow: ({ attackers }, when) => ({
      attackers: attackers.filter(({ endurance }) => endurance > when.attackerInjuries),
    }),
    follows: ({ attackers }, unless, { attackerInjuries = 0 }) =>
      attackers.every(({ injuries }) => Math.max(injuries, attackerInjuries) >= unless.attackerInjuries),
  },
  targetInjuries: {
    narrow: ({ targets }, when) => ({
      targets: targets.filter(({ endurance }) => endurance > when.targetInjuries),
    }),
    follows: ({ targets }, unless, { targetInjuries = 0 }) =>
      targets.every(({ injuries }) => Math.max(injuries, targetInjuries) >= unless.targetInjuries),
  },
  targetEndurance: {
    narrow: ({ targets }, when) => ({
      targets: targets.filter(({ endurance }) => endurance <= when.targetEndurance),
    }),
    follows: ({ targets }, unless) => targets.every(({ endurance }) => endurance <= unless.targetEndurance),
  },
  outnumbering: {
    narrow: (clash, when) => (headcounts(clash, when).length > 0 ? {} : { attackers: [] }),
    follows: (clash, unless, when) =>
      headcounts(clash, when).every(([ours, theirs]) => ours >= unless.outnumbering * theirs),
  },
  outclassed: {
    narrow({ attackers, targets }, { outclassed }) {
      const [weakest, toughest] = [Math.min(...offences(attackers)), Math.max(...defences(targets))];
      return {
        attackers: attackers.filter(({ offence }) => toughest - offence >= outclassed),
        targets: targets.filter(({ defence }) => defence - weakest >= outclassed),
      };
    },
    follows: ({ attackers, targets }, unless, { outclassed = Number.NEGATIVE_INFINITY }) =>
      Math.max(outclassed, Math.min(...defences(targets)) - Math.max(...offences(attackers))) >=
      unless.outclassed,
  },
  firstRounds: {
    narrow: () => ({}),
    follows: (_, unless, { firstRounds = Number.POSITIVE_INFINITY }) => firstRounds <= unless.firstRounds,
  },
};

/** An ally may fall, so one is sure to be there only if `when` asks for it. */
function impliesAlly(side: readonly Starter[], asked: Labels | undefined, also: Labels): boolean {
  return asked !== undefined && allHave(having(side, asked), also);
}

const givenIn = (conditions: Conditions): (keyof Conditions)[] =>
  (Object.keys(REACH) as (keyof Conditions)[]).filter((key) => conditions[key] !== undefined);

/** The condition of `when` that nobody can meet, or an `unless` that always holds. */
export type Obstacle = keyof Conditions | 'unless';

/** The attacks that a modifier could apply to, or what keeps it from them all. */
function clashesFor(
  { when = {}, unless = {} }: Modifier,
  starters: Pair<readonly Starter[]>,
): Clash[] | Obstacle {
  let clashes = SIDES.map((side): Clash => {
    const [own, opposed] = [starters[side], starters[otherSide(side)]];
    return { own, opposed, attackers: own, targets: opposed };
  });
  for (const key of givenIn(when)) {
    clashes = clashes
      .map((clash) => ({ ...clash, ...REACH[key].narrow(clash, when as Required<Conditions>) }))
      .filter(({ attackers, targets }) => attackers.length > 0 && targets.length > 0);
    if (clashes.length === 0) return key;
  }
  const exceptions = givenIn(unless);
  if (exceptions.length === 0) return clashes;
  const isExcepted = (clash: Clash): boolean =>
    exceptions.every((key) => REACH[key].follows(clash, unless as Required<Conditions>, when));
  const open = clashes
    .map((clash) => ({
      ...clash,
      attackers: clash.attackers.filter((attacker) => !isExcepted({ ...clash, attackers: [attacker] })),
    }))
    .filter(({ attackers }) => attackers.length > 0);
  return open.length > 0 ? open : 'unless';
}

export function obstacleTo(modifier: Modifier, starters: Pair<readonly Starter[]>): Obstacle | null {
  const clashes = clashesFor(modifier, starters);
  return typeof clashes === 'string' ? clashes : null;
}

export type NumericEffect = Exclude<keyof Effects, 'barred'>;

const ON_INJURIES: readonly NumericEffect[] = ['offence', 'dice', 'hitOn', 'benefitOn', 'injuries', 'least'];

/** For each effect, those of other modifiers that could give it something to change. */
const DEPENDS_ON: Record<NumericEffect, readonly NumericEffect[]> = {
  offence: ON_INJURIES,
  dice: ['dice'],
  hitOn: ['hitOn'],
  benefitOn: ['hitOn', 'benefitOn'],
  injuries: ON_INJURIES,
  least: ON_INJURIES,
  most: ON_INJURIES,
};

/** Past so many pairs of an attacker and a defence, an effect is taken to matter. */
const MOST_COMPARED = 2_000;

/** The dice of an attack, and the injuries that each kind of hit deals, as text to compare. */
function attackUnder(rules: SkirmishRules, attacker: Fighter, margin: number, effect: Applied): string {
  const { count, sides, hitOn, benefitOn, best } = poolOf(rules, attacker.sheet, effect);
  const dealt = Array.from({ length: best + 1 }, (_, benefits) =>
    injuriesDealt(rules, attacker, margin + effect.offence, benefits, effect),
  );
  return [count, Math.min(hitOn, sides + 1), Math.min(benefitOn, sides + 1), ...dealt].join();
}

function changesAnAttack(rules: SkirmishRules, clash: Clash, effect: Applied, without: Applied): boolean {
  const full = defences(clash.targets);
  // Insight can lower a defence to anything down to 0.
  const met = rules.insight === 'off' ? [...new Set(full)] : [...Array(Math.max(...full) + 1).keys()];
  if (clash.attackers.length * met.length > MOST_COMPARED) return true;
  // An ability has numbers of its own, which are not compared.
  if (clash.attackers.some(({ abilities }) => abilities.some((each) => abilityKind(each) === 'foes')))
    return true;
  return clash.attackers.some((attacker) =>
    met.some((defence) =>
      [false, rules.wait].some((waited) => {
        const margin = marginAgainst(attacker, waited, defence);
        return attackUnder(rules, attacker, margin, effect) !== attackUnder(rules, attacker, margin, without);
      }),
    ),
  );
}

/** The effects of a modifier that change no attack that it could apply to, such as one die fewer for those who roll one. */
export function idleEffects(
  rules: SkirmishRules,
  name: string,
  starters: Pair<readonly Starter[]>,
): NumericEffect[] {
  const { [name]: modifier, ...others } = rules.modifiers;
  const statuses = new Set(starters.flat().flatMap(({ possible }) => possible));
  const ofStatuses = Object.entries(rules.statuses).flatMap(([status, { attacking = {}, attacked = {} }]) =>
    statuses.has(status) ? [attacking, attacked] : [],
  );
  const { when: _when, unless: _unless, barred, ...effects } = modifier;
  const given = Object.keys(effects) as NumericEffect[];
  const clashes = clashesFor(modifier, starters);
  if (typeof clashes === 'string') return [];
  if (barred) return given;
  const effect = { ...NO_MODIFIERS, ...effects };
  // Two modifiers that push a number of the roll the same way meet the same limit.
  const helps = (other: Modifier, key: NumericEffect): boolean =>
    DEPENDS_ON[key].length === 1
      ? (other[key] ?? 0) * effect[key] < 0
      : DEPENDS_ON[key].some((each) => other[each]);
  return given.filter(
    (key) =>
      !clashes.some((clash) =>
        changesAnAttack(rules, clash, effect, { ...effect, [key]: NO_MODIFIERS[key] }),
      ) &&
      ![...Object.values(others), ...ofStatuses].some(
        (other) => helps(other, key) && !obstacleTo(other, starters),
      ),
  );
}
