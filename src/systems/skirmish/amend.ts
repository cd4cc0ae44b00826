import { requireWhole, TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { scalarsOf } from '../../core/options.js';
import { type Result, SIDES, type Side } from '../../core/step.js';
import { abilitiesOf } from './abilities.js';
import { hasTurnIfBarred } from './bars.js';
import { actionOf } from './blow.js';
import { maskOf } from './conditions.js';
import { type Field, withFighters, withStatus, withTroop } from './field.js';
import { equip, type Fighter } from './fighter.js';
import { moveOn, type SkirmishOutcome } from './game.js';
import { enduranceOf, injuriesKept } from './health.js';
import { WEAPON } from './kernel/action.js';
import { listActions, rollDue } from './kernel/actions.js';
import { hasActionLeft, isOwnSlot, nextTurn } from './kernel/advance.js';
import { FALLEN, INJURY_IN_STEP, STATUSES_DUE, STILL_COUNTED } from './kernel/layout.js';
import {
  addStrength,
  clearTest,
  countLosses,
  countRecovery,
  routResult,
  sideToTest,
} from './kernel/morale.js';
import { join } from './kernel/opening.js';
import {
  copyOf,
  countStanding,
  hasFlag,
  injuriesOf,
  isStanding,
  type Position,
  standingOn,
} from './kernel/position.js';
import { copyOnto } from './kernel/refit.js';
import { earlierStatuses, realInjuries, setInjuries, setStatuses, statusesOf } from './kernel/statuses.js';
import { noteStatusesDue } from './kernel/step-end.js';
import { beginStep, noteSides } from './kernel/step-start.js';
import { setSpent, slotUsedBy, spentBy } from './kernel/uses.js';
import { isStalemate, victory } from './kernel/verdict.js';
import { NATURAL } from './options.js';
import { useEvents } from './outcome-events.js';
import { withOwnGear } from './own-gear.js';
import { PLAIN_SHEET, type Sheet } from './setup.js';
import { withShown } from './shown.js';
import type { SkirmishChange, SkirmishEvent, SkirmishState } from './state.js';
import { FIGHTER_TRAITS } from './traits.js';

function refuse(message: string): never {
  throw new TiltyardError('illegal-change', message);
}

/** Why no change of this type can be made now, or null if one can. */
export function whyNoChange(
  { position, blow, called }: SkirmishState,
  type: SkirmishChange['type'],
): string | null {
  // Bringing a fighter back may reopen a fight that ended for want of it.
  const bringsBack = type === 'return' || type === 'revive';
  const isSettled =
    position.result !== null &&
    position.result !== 'stalemate' &&
    (!bringsBack || routResult(position) !== null);
  if (called || isSettled) return 'The fight is over.';
  if (type === 'end') return null;
  if (rollDue(position) !== null)
    return `A ${position.testing === null ? 'roll to end a status' : 'test of morale'} is due. Roll it first, or undo.`;
  return blow?.faces ? 'The dice are rolled. Settle that blow first, or undo.' : null;
}

/** Applies what happens out of turn. A stalemate can still be changed, and then the fight goes on. */
export function amendSkirmish(state: SkirmishState, change: SkirmishChange): SkirmishOutcome {
  const { position } = state;
  const { field } = position;
  const refusal = whyNoChange(state, change.type);
  if (refusal) refuse(refusal);

  switch (change.type) {
    case 'end': {
      const ended = Object.assign(copyOf(position), { testing: null, result: change.result });
      return {
        state: { ...state, position: ended, blow: null, called: true },
        events: [{ type: 'end', result: change.result, called: true }],
      };
    }
    case 'play-on': {
      if (!position.result) refuse('There is no stalemate to play on from.');
      const outcome = resume(state, Object.assign(changed(position, field), { playingOn: true }), change);
      if (outcome.state.position.result === 'stalemate')
        refuse('Everyone is barred from attacking, so nobody would have a turn. Change someone, or end it.');
      return outcome;
    }
    case 'injuries': {
      const fighter = fighterOf(field, change.fighter);
      requireWhole('illegal-change', 'Injuries', change.injuries, 0, fighter.endurance + 1);
      return resume(
        state,
        changed(position, field, (next) => setInjuries(next, fighter, change.injuries)),
        change,
      );
    }
    case 'status':
      return changeStatus(state, change);
    case 'revive':
      return revive(state, change.fighters);
    case 'uses': {
      const { id, name } = fighterOf(field, change.fighter);
      const uses = field.powers.usable[id].find((each) => each.name === change.ability)?.uses ?? null;
      if (uses === null) refuse(`${name} has no ability "${change.ability}" with a number of uses.`);
      requireWhole('illegal-change', 'The uses left', change.left, 0, uses);
      const spent = { ...spentBy(position, id), [change.ability]: uses - change.left };
      return resume(
        state,
        changed(position, field, (next) => setSpent(next, id, spent)),
        change,
      );
    }
    case 'sheet': {
      const fighters = fightersOf(field, change.fighters);
      const equipped = fighters.map((fighter) => {
        const written = checked(state, fighter.side, { ...fighter.written, ...change.sheet });
        return equip(field.rules, fighter, written, change.sheet.weapon ?? fighter.sheet.weapon);
      });
      const next = changed(position, withFighters(field, equipped), (edited) => {
        const maskFor = ({ sheet }: Fighter): number => maskOf(edited.field.powers.statuses, sheet.statuses);
        for (const fighter of equipped) {
          const was = field.fighters[fighter.id];
          const injuries = injuriesKept(realInjuries(position, was.id), was.endurance, fighter.endurance);
          // A status that comes onto the sheet is given, and one that goes off it is removed.
          const [had, has] = [maskFor(was), maskFor(fighter)];
          restate(edited, fighter, has & ~had, had & ~has, injuries);
        }
      });
      return resume(state, next, sheetEvent(fighters, change.sheet));
    }
    case 'leave':
    case 'return': {
      const left = change.type === 'leave' ? change.how : null;
      const moved = fightersOf(field, change.fighters)
        .filter((fighter) => (left ? isStanding(position, fighter) : fighter.left !== null))
        .map((fighter) => ({ ...fighter, left }));
      if (moved.length === 0)
        refuse(
          left ? 'Only a standing fighter can leave.' : 'Only a fighter who fled or surrendered can return.',
        );
      const event = { ...change, fighters: moved.map(({ id }) => id) };
      return resume(state, changed(position, withFighters(field, moved)), event);
    }
    case 'reinforce':
      return reinforce(state, change);
  }
}

function changeStatus(
  state: SkirmishState,
  change: Extract<SkirmishChange, { type: 'status' }>,
): SkirmishOutcome {
  const { position } = state;
  const { status, has } = change;
  if (!Object.hasOwn(position.field.rules.statuses, status))
    refuse(`These rules have no status "${status}".`);
  const field = has ? withStatus(position.field, status) : position.field;
  const bit = maskOf(field.powers.statuses, [status]);
  const named = fightersOf(field, change.fighters);
  const differs = ({ id }: Fighter): boolean => Boolean(statusesOf(position, id) & bit) !== has;
  if (!named.some(differs)) refuse(has ? 'They have that status already.' : 'They don’t have that status.');
  // Hidden fighters all count, or the list would say how they differ.
  const fighters = named.filter((fighter) => fighter.sheet.hidden || differs(fighter));
  const next = changed(position, field, (edited) => {
    for (const fighter of fighters) restate(edited, fighter, has ? bit : 0, has ? 0 : bit);
  });
  const event = { ...change, fighters: fighters.map(({ id }) => id) };
  return resume({ ...state, shown: withShown({ ...state, position: next }, [event]).shown }, next, event);
}

/** Gives and removes statuses as if before the step began, and sets the fighter's real injuries. */
function restate(
  position: Position,
  fighter: Fighter,
  gives: number,
  removes: number,
  injuries: number = realInjuries(position, fighter.id),
): void {
  const { id } = fighter;
  const set = (statuses: number): number => (statuses & ~removes) | gives;
  setStatuses(position, id, set(statusesOf(position, id)), set(earlierStatuses(position, id)));
  setInjuries(position, fighter, injuries);
  // What is given to a fighter in its own turn runs at the end of this step.
  const isTurn =
    !position.result && id === position.actor.id && isOwnSlot(position, position.agenda[position.at]);
  if (gives !== 0 && isTurn) noteStatusesDue(position, id);
}

function revive(state: SkirmishState, ids: readonly number[]): SkirmishOutcome {
  const { position } = state;
  const { field } = position;
  const fallen = fightersOf(field, ids).filter(({ id, endurance }) => injuriesOf(position, id) >= endurance);
  if (fallen.length === 0) refuse('Only a fighter who is out or dead can be revived.');
  const next = changed(position, field, (edited) => {
    for (const fighter of fallen) {
      const injuries = Math.min(realInjuries(position, fighter.id), fighter.endurance - 1);
      restate(edited, fighter, 0, field.powers.out | field.powers.dead, injuries);
    }
  });
  return resume(state, next, { type: 'revive', fighters: fallen.map(({ id }) => id) });
}

function reinforce(
  before: SkirmishState,
  { side, troop: given, gear }: Extract<SkirmishChange, { type: 'reinforce' }>,
): SkirmishOutcome {
  const { position, scenario, table } = before;
  const { length } = position.field.fighters;
  const troop = { ...PLAIN_SHEET, ...given };
  const rules = gear
    ? withOwnGear(scenario.rules, troop, gear, table?.firstRulings ? [] : [NATURAL])
    : scenario.rules;
  const state = gear ? { ...before, scenario: { ...scenario, rules } } : before;
  checked(state, side, troop);
  requireWhole('illegal-change', 'The count', troop.count, 1, LIMITS.fighters);
  requireWhole('illegal-change', 'Injuries', troop.injuries, 0, enduranceOf(rules, troop) - 1);
  if (length + troop.count > LIMITS.fighters)
    throw new TiltyardError('over-limit', `A fight holds at most ${LIMITS.fighters} fighters.`);
  // They are not on this round's agenda, so they act from the next.
  const field = withTroop({ ...position.field, rules }, side, troop);
  const fighters = field.fighters.slice(length).map(({ id }) => id);
  const joined = changed(position, field, (edited) => {
    for (const id of fighters) join(edited, field.fighters[id], troop);
  });
  addStrength(joined, side, standingOn(joined, side) - standingOn(position, side));
  return resume(state, joined, { type: 'reinforce', side, fighters });
}

/** Tells of only the fields and fighters that `sheet` changes. Hidden fighters all count, or the list would say how they differ. */
function sheetEvent(fighters: readonly Fighter[], sheet: Partial<Sheet>): SkirmishEvent {
  const changesTo = (fighter: Fighter): [string, unknown][] =>
    Object.entries(sheet).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(fighter.sheet, key)),
    );
  const named = fighters.filter((fighter) => fighter.sheet.hidden || changesTo(fighter).length > 0);
  return {
    type: 'sheet',
    fighters: (named.length > 0 ? named : fighters).map(({ id }) => id),
    sheet: Object.fromEntries(fighters.flatMap(changesTo)),
  };
}

function fighterOf(field: Field, id: number): Fighter {
  requireWhole('illegal-change', 'A fighter’s id', id, 0, field.fighters.length - 1);
  return field.fighters[id];
}

function fightersOf(field: Field, ids: readonly number[]): Fighter[] {
  if (ids.length === 0) refuse('Name at least one fighter.');
  return [...new Set(ids)].map((id) => fighterOf(field, id));
}

function checked({ scenario }: SkirmishState, side: Side, sheet: Sheet): Sheet {
  const { rules, sides } = scenario;
  if (!Object.hasOwn(rules.weapons, sheet.weapon)) refuse(`These rules have no weapon "${sheet.weapon}".`);
  if (!Object.hasOwn(rules.armour, sheet.armour)) refuse(`These rules have no armour "${sheet.armour}".`);
  const named = abilitiesOf(rules.abilities, sheet.abilities).flatMap(({ gives, removes }) => [
    gives,
    removes,
  ]);
  for (const status of [...sheet.statuses, ...named])
    if (status && !Object.hasOwn(rules.statuses, status)) refuse(`These rules have no status "${status}".`);
  for (const row of scalarsOf(FIGHTER_TRAITS)) {
    const value = Reflect.get(sheet, row.key);
    if (row.kind === 'whole' && !(row.or && value === null))
      requireWhole('illegal-change', row.label, value, row.min, row.max);
  }
  if (sheet.tactics !== 'side' && sides[side].tactics === 'optimal')
    refuse('A fighter on an optimal side can’t have tactics of its own.');
  return sheet;
}

/** A copy of a position with these fighters, edited. Conditions see the change at once, but not yet this step's blows. */
function changed(before: Position, field: Field, edit?: (position: Position) => void): Position {
  const position = copyOnto(field, before);
  edit?.(position);
  countStanding(position);
  const wasNoted = before.field.inForce.notesInjuries && field.inForce.notesInjuries;
  for (const { id } of before.field.fighters) {
    const isSame = injuriesOf(position, id) === injuriesOf(before, id);
    if (!isSame || !wasNoted) position.cells[field.layout.flags + id] %= INJURY_IN_STEP;
    if (!isSame) position.cells[field.layout.flags + id] &= ~STILL_COUNTED;
  }
  noteSides(position);
  if (before.result) {
    // An earlier choice to play on is spent, and no test follows the step that stopped the fight.
    position.playingOn = false;
    for (const side of SIDES) clearTest(position, side);
  }
  return position;
}

/** How a changed fight stands. In a step where someone fell, or that has help or a test to come, its end judges the fight as ever. */
function verdictOn(position: Position): Result | null {
  const isUnfinished = ({ id }: Fighter): boolean =>
    hasFlag(position, id, FALLEN) || slotUsedBy(position, id) !== WEAPON;
  if (position.field.fighters.some(isUnfinished)) return null;
  const now = copyOf(position);
  beginStep(now);
  const isStuck = sideToTest(now) === null && isStalemate(now, Math.max(1, now.round));
  return victory(now) ?? (isStuck ? 'stalemate' : null);
}

/** Carries on from a changed position: the fight may be over, or the present turn gone. */
function resume(state: SkirmishState, position: Position, event: SkirmishEvent): SkirmishOutcome {
  for (const side of SIDES) {
    const lost = standingOn(state.position, side) - standingOn(position, side);
    if (lost > 0) countLosses(position, side, lost);
    if (lost < 0) countRecovery(position, side);
  }
  const [was, result] = [position.result, verdictOn(position)];
  if (result && result === was) return { state: { ...state, position }, events: [event] };
  position.result = result;
  if (result) {
    // Should the fight be reopened, it resumes after `at`, so an untaken turn must not be passed.
    if (!was && position.made === 0) {
      position.at--;
      position.cells[position.field.layout.flags + position.actor.id] &= ~STATUSES_DUE;
    }
    return moveOn(state, position, [event], () => {});
  }
  const goesOn = (): boolean =>
    hasActionLeft(position) ||
    (position.made === 0 && hasTurnIfBarred(state.table, position, position.actor));
  if (was || !goesOn()) return moveOn(state, position, [event, ...useEvents(position)], nextTurn);
  const { blow } = state;
  const hasAbility =
    !blow?.ability || position.actor.abilities.some(({ name, on }) => name === blow.ability && !on);
  const aimHolds = blow && hasAbility && listActions(position).includes(actionOf(position, blow));
  return { state: { ...state, position, blow: aimHolds ? blow : null }, events: [event] };
}
