import { bySide, otherSide, type Pair, type Side } from '../../core/step.js';
import type { Role } from '../../core/system.js';
import { whyNoChange } from './amend.js';
import { barsOn, hasTurnIfBarred, whyNoTarget } from './bars.js';
import type { NamedModifier } from './conditions.js';
import type { Slot } from './field.js';
import type { Fighter } from './fighter.js';
import { knowledgeOf, knowsOf, rulesKnownTo } from './hidden.js';
import { rollDue } from './kernel/actions.js';
import { hasTurnIn } from './kernel/advance.js';
import { hasFled } from './kernel/morale.js';
import { injuriesOf, isStanding, type Position, standingOn } from './kernel/position.js';
import { realInjuries } from './kernel/statuses.js';
import { earlierInjuries } from './kernel/step-start.js';
import { readsOnlyKnown } from './knowledge.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';
import type { SkirmishState } from './state.js';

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
    readonly sheet: Sheet;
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
export function barsKnownTo(
  role: Role,
  position: Position,
  attacker: Fighter,
  target: Fighter,
): NamedModifier[] {
  const { field } = position;
  const bars = barsOn(position, attacker, target);
  if (bars.length === 0) return bars;
  const known = knowledgeOf(field, (id) => knowsOf(role, field.fighters[id]), attacker.id, target.id);
  return bars.filter(({ modifier }) => readsOnlyKnown(modifier, known));
}

/** By fighter, why it has no target. Alike neighbours share an answer, or a battle would take each pair in turn. */
function barredKnownTo(role: Role, position: Position): string[][] {
  const { field, stepField, result } = position;
  let last: string[] = [];
  return field.fighters.map((fighter, id) => {
    if (result || !stepField.inForce.bars) return last;
    const isAlike =
      stepField.fighters[id - 1]?.sheet === stepField.fighters[id].sheet &&
      field.fighters[id - 1].sheet === fighter.sheet &&
      earlierInjuries(position, id - 1) === earlierInjuries(position, id);
    if (!isAlike)
      last = whyNoTarget(position, fighter, (target) => barsKnownTo(role, position, fighter, target));
    return last;
  });
}

function fighterView(state: SkirmishState, role: Role, fighter: Fighter, bars: string[]): FighterView {
  const { position } = state;
  const { id, name, side, troop, sheet, offence, defence, initiative, endurance, left } = fighter;
  const [counted, injuries] = [injuriesOf(position, id), realInjuries(position, id)];
  const status =
    counted > endurance
      ? 'dead'
      : counted === endurance
        ? 'out'
        : (left ?? (hasFled(position, side) ? 'fled' : 'standing'));
  const numbers = knowsOf(role, fighter)
    ? { sheet, offence, defence, initiative, injuries, endurance }
    : null;
  const canReturn = left !== null && whyNoChange(state, 'return') === null;
  const barredBy = status === 'standing' ? bars : [];
  return { id, name, side, seat: troop, status, canReturn, barredBy, numbers };
}

export function turnsToCome(
  { position, table }: SkirmishState,
  role: Role,
  barred: readonly string[][] = barredKnownTo(role, position),
): SkirmishBoard['turns'] {
  const { field, agenda, at, result } = position;
  if (result) return [];
  const knows = ({ fighter }: Slot): boolean => knowsOf(role, field.fighters[fighter]);
  const [present, ...later] = agenda.slice(at);
  const comes = (slot: Slot): boolean => {
    const fighter = field.fighters[slot.fighter];
    const inThisStep = field.rules.ties === 'simultaneous' && slot.initiative === present.initiative;
    return (
      hasTurnIn(position, slot) &&
      // Striking back as it falls would tell of a tie in initiative.
      (isStanding(position, fighter) || (inThisStep && knows(slot) && knows(present))) &&
      (barred[fighter.id].length === 0 || hasTurnIfBarred(table, position, fighter)) &&
      standingOn(position, otherSide(fighter.side)) > 0
    );
  };
  const coming = later.filter(comes);
  const unplaced = coming
    .filter((slot) => !knows(slot))
    .sort((one, another) => one.fighter - another.fighter);
  return [...(rollDue(position) === null ? [present] : []), ...unplaced, ...coming.filter(knows)].map(
    (slot) => ({
      fighter: slot.fighter,
      initiative: knows(slot) ? slot.initiative : null,
      waited: slot.waited,
    }),
  );
}

/** A hidden fighter's insights are as secret as its dice, and so is a sum that holds them. */
function insightsKnownTo(role: Role, { field, insights }: Position): InsightView[] {
  const shared = field.rules.insight === 'shared';
  return insights.flatMap((counts, holder) => {
    if (!counts.some(Boolean)) return [];
    const holders = shared ? field.sides[holder] : [field.fighters[holder]];
    if (!holders.some(({ troop }) => troop === role) && !holders.every((each) => knowsOf(role, each)))
      return [];
    const [{ id, side }] = holders;
    return field.sides[otherSide(side)].flatMap(({ id: target }, place) =>
      counts[place] > 0 ? [{ target, fighter: shared ? null : id, side, count: counts[place] }] : [],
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
      fled: hasFled(position, side),
    })),
    fighters: position.field.fighters.map((fighter) => fighterView(state, role, fighter, barred[fighter.id])),
    turns: turnsToCome(state, role, barred),
    insights: insightsKnownTo(role, position),
    target: blow?.target ?? null,
    testing: position.testing,
    canPlayOn: position.result === 'stalemate' && !called,
    canAmend: whyNoChange(state, 'sheet') === null,
  };
}
