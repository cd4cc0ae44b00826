import { bySide, otherSide, type Pair, type Side } from '../../core/step.js';
import type { Role } from '../../core/system.js';
import { whyNoChange } from './amend.js';
import { barsOn, isPersons, whyNoTarget } from './bars.js';
import type { NamedModifier } from './conditions.js';
import type { Slot } from './field.js';
import type { Fighter } from './fighter.js';
import { knowsOf, rulesKnownTo, statusesKnownTo } from './hidden.js';
import { WEAPON } from './kernel/action.js';
import { rollDue } from './kernel/actions.js';
import { isOwnSlot } from './kernel/advance.js';
import { FALLEN } from './kernel/layout.js';
import { hasFled } from './kernel/morale.js';
import { hasFlag, injuriesOf, isStanding, type Position, standingOn } from './kernel/position.js';
import {
  earlierStatuses,
  isRecoveryDue,
  realInjuries,
  recoverer,
  recoveryBit,
  statusesOf,
} from './kernel/statuses.js';
import { recoveryEndsOn } from './kernel/step-end.js';
import { earlierInjuries } from './kernel/step-start.js';
import { slotUsedBy, usesLeft } from './kernel/uses.js';
import { knowledgeOf, readsOnlyKnown } from './knowledge.js';
import type { SkirmishRules } from './options.js';
import { namedBy } from './outcome-events.js';
import type { Sheet } from './setup.js';
import { shownOf } from './shown.js';
import type { SkirmishState } from './state.js';

/** Both numbers are null if there is no limit, or the fighter is hidden. */
export interface AbilityView {
  readonly name: string;
  readonly uses: number | null;
  readonly left: number | null;
}

export interface FighterView {
  readonly id: number;
  readonly name: string;
  readonly side: Side;
  readonly seat: number;
  readonly status: 'standing' | 'out' | 'dead' | 'fled' | 'surrendered';
  /** They fled or surrendered, and the GM can bring them back now. */
  readonly canReturn: boolean;
  /** They are out or dead, and the GM can put them back on their feet now. */
  readonly canRevive: boolean;
  /** Of a hidden fighter, these hold only what play has shown. The rules explain each status. */
  readonly statuses: readonly string[];
  readonly abilities: readonly AbilityView[];
  /** Those of the statuses that have them out or dead. */
  readonly outBy: readonly string[];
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
  /** The ability that it is made with. Null for the weapon, and for one that a hidden fighter has yet to show. */
  readonly ability: string | null;
  /** Help that has been given in this step, and lands when it ends. */
  readonly help: readonly {
    readonly fighter: number;
    readonly ability: string;
    readonly targets: readonly number[];
  }[];
  /** The roll that is due to end a status. The nulls are for a status that play has not shown. */
  readonly recovery: {
    readonly fighter: number;
    readonly status: string | null;
    readonly endsOn: number | null;
  } | null;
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
  bars: NamedModifier[] = barsOn(position, attacker, target),
): NamedModifier[] {
  const { field } = position;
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
      earlierStatuses(position, id - 1) === earlierStatuses(position, id) &&
      earlierInjuries(position, id - 1) === earlierInjuries(position, id);
    if (!isAlike)
      last = whyNoTarget(position, fighter, (target) => barsKnownTo(role, position, fighter, target));
    return last;
  });
}

function abilitiesKnownTo(role: Role, state: SkirmishState, fighter: Fighter): AbilityView[] {
  const { position } = state;
  const { id } = fighter;
  if (!knowsOf(role, fighter))
    return shownOf(state, id).abilities.map((name) => ({ name, uses: null, left: null }));
  return fighter.abilities.map(({ name, uses = null }) => {
    const slot = position.field.powers.usable[id].findIndex((each) => each.name === name);
    return { name, uses, left: slot < 0 ? null : usesLeft(position, id, slot) };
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
  const { out, dead } = position.field.powers;
  const borne = statusesOf(position, id);
  return {
    id,
    name,
    side,
    seat: troop,
    status,
    canReturn,
    canRevive: counted >= endurance && whyNoChange(state, 'revive') === null,
    statuses: statusesKnownTo(role, state, fighter, borne),
    abilities: abilitiesKnownTo(role, state, fighter),
    outBy: statusesKnownTo(role, state, fighter, borne & (status === 'dead' ? dead : out)),
    barredBy,
    numbers,
  };
}

export function turnsToCome(
  state: SkirmishState,
  role: Role,
  barred: readonly string[][] = barredKnownTo(role, state.position),
): SkirmishBoard['turns'] {
  const { position, table } = state;
  const { field, agenda, at, result } = position;
  if (result) return [];
  const knows = ({ fighter }: Slot): boolean => knowsOf(role, field.fighters[fighter]);
  const [present, ...later] = agenda.slice(at);
  const comes = (slot: Slot): boolean => {
    const fighter = field.fighters[slot.fighter];
    const inThisStep = field.rules.ties === 'simultaneous' && slot.initiative === present.initiative;
    const { id } = fighter;
    // Acting as it falls, or as it is stunned, would tell of a tie in initiative.
    const isTied = inThisStep && knows(slot) && knows(present);
    const idle = (isTied ? earlierStatuses(position, id) : statusesOf(position, id)) & field.powers.idle;
    const hasAbility = (): boolean =>
      knows(slot) && field.powers.usable[id].some((_, at) => usesLeft(position, id, at) !== 0);
    return (
      isOwnSlot(position, slot) &&
      (isStanding(position, fighter) || (isTied && fighter.left === null && hasFlag(position, id, FALLEN))) &&
      statusesKnownTo(role, state, fighter, idle).length === 0 &&
      (barred[id].length === 0 || isPersons(table, fighter) || hasAbility()) &&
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

function helpToLand(position: Position): SkirmishBoard['help'] {
  if (position.result) return [];
  return position.field.powers.usable.flatMap((usable, fighter) => {
    const slot = slotUsedBy(position, fighter);
    if (slot === WEAPON || usable[slot].aim === 'foes') return [];
    return { fighter, ability: usable[slot].name, targets: namedBy(position, fighter) };
  });
}

function recoveryKnownTo(role: Role, state: SkirmishState): SkirmishBoard['recovery'] {
  const { position } = state;
  if (position.result || !isRecoveryDue(position)) return null;
  const fighter = recoverer(position);
  const [status = null] = statusesKnownTo(role, state, fighter, 1 << recoveryBit(position));
  return { fighter: fighter.id, status, endsOn: status === null ? null : recoveryEndsOn(position) };
}

function aimedAbility(role: Role, state: SkirmishState): string | null {
  const { blow, position } = state;
  if (!blow?.ability) return null;
  return (
    abilitiesKnownTo(role, state, position.actor).find(({ name }) => name === blow.ability)?.name ?? null
  );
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
    ability: aimedAbility(role, state),
    help: helpToLand(position),
    recovery: recoveryKnownTo(role, state),
    testing: position.testing,
    canPlayOn: position.result === 'stalemate' && !called,
    canAmend: whyNoChange(state, 'sheet') === null,
  };
}
