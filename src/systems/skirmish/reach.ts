import { bySide, otherSide, type Pair, SIDES } from '../../core/step.js';
import { type Fighter, fieldOf } from './field.js';
import { type Conditions, type Labels, labelList, type Modifier } from './modifiers.js';
import type { SkirmishScenario } from './setup.js';

// Whether a modifier could ever apply in a fight, going by the sheets alone. In doubt, it could.

/** A fighter who begins standing. */
interface Starter extends Fighter {
  readonly injuries: number;
}

export function startersOf(scenario: SkirmishScenario): Pair<readonly Starter[]> {
  const troops = scenario.sides.flatMap(({ fighters }) => fighters);
  const { sides } = fieldOf(scenario);
  return bySide((side) =>
    sides[side]
      .map((fighter) => ({ ...fighter, injuries: troops[fighter.troop].injuries }))
      .filter(({ injuries, endurance }) => injuries < endurance),
  );
}

/** One side's attacks on the other, and who could still be at each end of them. */
interface Clash {
  readonly own: readonly Starter[];
  readonly opposed: readonly Starter[];
  readonly attackers: readonly Starter[];
  readonly targets: readonly Starter[];
}

function having(fighters: readonly Starter[], wanted: Labels | undefined): readonly Starter[] {
  if (wanted === undefined) return fighters;
  return fighters.filter(({ labels }) => labelList(wanted).some((label) => labels.includes(label)));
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
    narrow: ({ attackers }, when) => ({ attackers: having(attackers, when.attacker) }),
    follows: ({ attackers }, unless) => having(attackers, unless.attacker).length === attackers.length,
  },
  target: {
    narrow: ({ targets }, when) => ({ targets: having(targets, when.target) }),
    follows: ({ targets }, unless) => having(targets, unless.target).length === targets.length,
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
  const allies = having(side, asked);
  return asked !== undefined && having(allies, also).length === allies.length;
}

const givenIn = (conditions: Conditions): (keyof Conditions)[] =>
  (Object.keys(REACH) as (keyof Conditions)[]).filter((key) => conditions[key] !== undefined);

/** The condition of `when` that nobody can meet, or an `unless` that always holds. */
export type Obstacle = keyof Conditions | 'unless';

export function obstacleTo(
  { when = {}, unless = {} }: Modifier,
  starters: Pair<readonly Starter[]>,
): Obstacle | null {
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
  const isExcepted = (clash: Clash): boolean =>
    exceptions.every((key) => REACH[key].follows(clash, unless as Required<Conditions>, when));
  return exceptions.length > 0 && clashes.every(isExcepted) ? 'unless' : null;
}
