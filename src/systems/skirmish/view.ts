import { bySide, otherSide, type Pair, type Side } from '../../core/step.js';
import type { Ask, Role } from '../../core/system.js';
import { whyNoChange } from './amend.js';
import { insightInto, isStanding } from './attack.js';
import { barsOn, whyNoTarget } from './bars.js';
import { attackOf, attackOn, benefitsIn, injuriesOf } from './blow.js';
import type { NamedModifier } from './conditions.js';
import type { Fighter, Slot } from './field.js';
import { knowledgeOf, knowsOf, rulesKnownTo } from './hidden.js';
import { canForesee, readsOnlyKnown } from './knowledge.js';
import type { SkirmishRules } from './options.js';
import type { BenefitPrompt, Prospect, TurnPrompt } from './prompt.js';
import type { FullSheet } from './setup.js';
import type { SkirmishChoice, SkirmishState } from './state.js';
import { isAbleToInjure } from './tactics.js';
import { actorOf, isAble, mayAttack, type Position, targetsOf } from './turns.js';
import { anyStanding } from './verdict.js';
import { describeSkirmishChoice } from './wording.js';

export interface FighterView {
  readonly id: number;
  readonly name: string;
  readonly side: Side;
  readonly seat: number;
  readonly status: 'standing' | 'out' | 'dead' | 'fled' | 'surrendered';
  /** They fled or surrendered, and the GM can bring them back now. */
  readonly canReturn: boolean;
  /** The modifiers that leave them with no target just now, as far as this reader may know. */
  readonly barredBy: readonly string[];
  /** Null if they are hidden from this reader. */
  readonly numbers: {
    readonly sheet: FullSheet;
    readonly offence: number;
    readonly defence: number;
    readonly initiative: number;
    readonly injuries: number;
    /** The injuries that put it out. */
    readonly endurance: number;
  } | null;
}

/** What has been learnt of one fighter's defence. */
export interface InsightView {
  readonly target: number;
  /** Who holds it: a fighter, or with null the whole of the side. */
  readonly fighter: number | null;
  readonly side: Side;
  readonly count: number;
}

export interface SkirmishBoard {
  readonly system: 'skirmish';
  readonly rules: SkirmishRules;
  /** `morale` is null if the side has none, or has a fighter who is hidden from this reader. */
  readonly sides: Pair<{
    readonly name: string;
    readonly stakes: string | null;
    readonly morale: number | null;
    /** It failed a test of morale. */
    readonly fled: boolean;
  }>;
  readonly fighters: readonly FighterView[];
  /** The turns still to come this round, starting with the present one. A hidden fighter may act at any moment, so it is listed next. */
  readonly turns: readonly {
    readonly fighter: number;
    readonly initiative: number | null;
    readonly waited: boolean;
  }[];
  readonly insights: readonly InsightView[];
  /** Whom the present turn's attack is aimed at, once it is. */
  readonly target: number | null;
  /** The side whose test of morale is to be rolled now. */
  readonly testing: Side | null;
  /** It is a stalemate that the GM may play on from, or change. */
  readonly canPlayOn: boolean;
  /** False while dice lie on the table, and once the fight is won. */
  readonly canAmend: boolean;
}

/** The bars on an attack, less any that would tell of a hidden fighter. */
function barsKnownTo(role: Role, position: Position, attacker: Fighter, target: Fighter): NamedModifier[] {
  const { field } = position;
  const bars = barsOn(position, attacker, target);
  if (bars.length === 0) return bars;
  const known = knowledgeOf(field, (id) => knowsOf(role, field.fighters[id]), attacker.id, target.id);
  return bars.filter(({ modifier }) => readsOnlyKnown(modifier, known));
}

/** By fighter, why it has no target. Alike neighbours share an answer, or a battle would take each pair in turn. */
function barredKnownTo(role: Role, position: Position): string[][] {
  const { field, stepStart, result } = position;
  let last: string[] = [];
  return field.fighters.map((fighter, id) => {
    if (result || !stepStart?.field.inForce.bars) return last;
    const isAlike =
      stepStart.field.fighters[id - 1]?.sheet === stepStart.field.fighters[id].sheet &&
      field.fighters[id - 1].sheet === fighter.sheet &&
      stepStart.injuries[id - 1] === stepStart.injuries[id];
    if (!isAlike)
      last = whyNoTarget(position, fighter, (target) => barsKnownTo(role, position, fighter, target));
    return last;
  });
}

function fighterView(state: SkirmishState, role: Role, fighter: Fighter, bars: string[]): FighterView {
  const { wounds, morale } = state.position;
  const { id, name, side, troop, sheet, offence, defence, initiative, endurance, left } = fighter;
  const injuries = wounds.injuries[id];
  const status =
    injuries > endurance
      ? 'dead'
      : injuries === endurance
        ? 'out'
        : (left ?? (morale.fled[side] ? 'fled' : 'standing'));
  const numbers = knowsOf(role, fighter)
    ? { sheet, offence, defence, initiative, injuries, endurance }
    : null;
  const canReturn = left !== null && whyNoChange(state, 'return') === null;
  const barredBy = status === 'standing' ? bars : [];
  return { id, name, side, seat: troop, status, canReturn, barredBy, numbers };
}

function turnsToCome(position: Position, role: Role, barred: readonly string[][]): SkirmishBoard['turns'] {
  const { field, wounds, agenda, at, fallen, morale, result } = position;
  if (result) return [];
  const knows = ({ fighter }: Slot): boolean => knowsOf(role, field.fighters[fighter]);
  const [present, ...later] = agenda.slice(at);
  const comes = (slot: Slot): boolean => {
    const inThisStep = field.rules.ties === 'simultaneous' && slot.initiative === present.initiative;
    // Striking back as it falls would tell of a tie in initiative.
    const down = inThisStep && knows(slot) && knows(present) ? fallen : [];
    const fighter = field.fighters[slot.fighter];
    return (
      isAble(wounds, down, fighter) &&
      barred[fighter.id].length === 0 &&
      anyStanding(wounds, field.sides[otherSide(fighter.side)])
    );
  };
  const coming = later.filter(comes);
  const unplaced = coming
    .filter((slot) => !knows(slot))
    .sort((one, another) => one.fighter - another.fighter);
  return [...(morale.testing === null ? [present] : []), ...unplaced, ...coming.filter(knows)].map(
    (slot) => ({
      ...slot,
      initiative: knows(slot) ? slot.initiative : null,
    }),
  );
}

/** A hidden fighter's insights are as secret as its dice, and so is a sum that holds them. */
function insightsKnownTo(role: Role, { field, wounds }: Position): InsightView[] {
  const shared = field.rules.insight === 'shared';
  return wounds.insights.flatMap((counts = [], holder) => {
    const holders = shared ? field.sides[holder] : [field.fighters[holder]];
    if (!holders.some(({ troop }) => troop === role) && !holders.every((each) => knowsOf(role, each)))
      return [];
    const [{ id, side }] = holders;
    return counts.flatMap((count, target) =>
      count > 0 ? [{ target, fighter: shared ? null : id, side, count }] : [],
    );
  });
}

export function skirmishBoard(state: SkirmishState, role: Role): SkirmishBoard {
  const { scenario, position, blow, called } = state;
  const barred = barredKnownTo(role, position);
  return {
    system: 'skirmish',
    rules: rulesKnownTo(role, state),
    sides: bySide((side) => ({
      name: scenario.sides[side].name,
      stakes: scenario.sides[side].stakes,
      morale: position.field.sides[side].every((each) => knowsOf(role, each))
        ? position.field.morale[side]
        : null,
      fled: position.morale.fled[side],
    })),
    fighters: position.field.fighters.map((fighter) => fighterView(state, role, fighter, barred[fighter.id])),
    turns: turnsToCome(position, role, barred),
    insights: insightsKnownTo(role, position),
    target: blow?.target ?? null,
    testing: position.morale.testing,
    canPlayOn: position.result === 'stalemate' && !called,
    canAmend: whyNoChange(state, 'sheet') === null,
  };
}

function mobOrdersOf(
  position: Position,
  role: Role,
  { seat, subdue }: Ask<SkirmishChoice>,
): TurnPrompt['mobOrders'] {
  const { fighters } = position.field;
  const turns = turnsToCome(position, role, barredKnownTo(role, position));
  const toAct = turns.filter(({ fighter }) => fighters[fighter].troop === seat).length;
  if (toAct < 2) return [];
  return (['focus', 'spread'] as const).map((habit) => ({
    label: `All ${toAct} ${subdue ? 'subdue' : 'attack'}, ${habit === 'focus' ? 'focused' : 'spread'}`,
    orders: { habit, lastRound: position.round, wait: false },
  }));
}

export function skirmishPrompt(
  { position, blow }: SkirmishState,
  role: Role,
  ask: Ask<SkirmishChoice>,
): TurnPrompt | BenefitPrompt {
  const { field, wounds } = position;
  const { rules } = field;
  const actor = actorOf(position);
  const choices = ask.menu.entries.map(({ choice }) => choice);
  const labels = choices.map((choice) => describeSkirmishChoice(position, choice));
  const prompt = { id: ask.prompt, seat: ask.seat, fighter: actor.id, choices, labels };
  const knows = (id: number): boolean => knowsOf(role, field.fighters[id]);
  const isForeseen = ({ id }: Fighter): boolean =>
    canForesee(rules.modifiers, knowledgeOf(field, knows, actor.id, id));

  if (blow?.faces) {
    const attack = attackOf(position, blow);
    const benefits = benefitsIn(attack, blow.faces);
    const injuries = choices.map((_, insights) => injuriesOf(attack, benefits, insights));
    return {
      kind: 'benefit',
      ...prompt,
      target: blow.target,
      faces: knows(actor.id) ? blow.faces : [],
      die: knows(actor.id) ? attack.dice.sides : null,
      injuries: isForeseen(attack.target) ? injuries : null,
    };
  }
  const prospectOf = (target: Fighter): Prospect => {
    const attack = attackOn(position, target);
    const { count, sides, hitOn, benefitOn } = attack.dice;
    return {
      margin: attack.margin,
      insight: insightInto(rules, wounds, actor, target),
      dice: count,
      die: sides,
      hitOn,
      benefitOn,
      modifiers: attack.effect.applied.map(({ name }) => name),
      onHit: injuriesOf(attack, 0, 0),
      onSix: injuriesOf(attack, 1, 0),
      canInjure: isAbleToInjure(attack),
    };
  };
  const targets = targetsOf(position).map((target) => ({
    fighter: target.id,
    prospect: isForeseen(target) ? prospectOf(target) : null,
  }));
  const barred = field.sides[otherSide(actor.side)]
    .filter((each) => isStanding(wounds, each) && !mayAttack(position, actor, each))
    .map((each) => ({
      fighter: each.id,
      modifiers: barsKnownTo(role, position, actor, each).map(({ name }) => name),
    }));
  return {
    kind: 'turn',
    ...prompt,
    attack: position.made + 1,
    attacks: knows(actor.id) ? actor.sheet.attacks : null,
    targets,
    barred,
    mobOrders: mobOrdersOf(position, role, ask),
  };
}
