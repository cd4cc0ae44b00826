import { requireWhole, TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { scalarsOf } from '../../core/options.js';
import { type Result, SIDES, type Side } from '../../core/step.js';
import { hasTurnIfBarred } from './bars.js';
import { type Field, withFighters, withTroop } from './field.js';
import { equip, type Fighter } from './fighter.js';
import { moveOn, type SkirmishOutcome } from './game.js';
import { enduranceOf, injuriesKept } from './health.js';
import { hasAttackLeft, nextTurn } from './kernel/advance.js';
import { FALLEN, STILL_COUNTED, WAITING } from './kernel/layout.js';
import {
  addStrength,
  clearTest,
  countLosses,
  countRecovery,
  routResult,
  sideToTest,
} from './kernel/morale.js';
import {
  allInjuries,
  copyOf,
  copyOnto,
  countStanding,
  hasFlag,
  injuriesOf,
  isStanding,
  type Position,
  standingOn,
} from './kernel/position.js';
import { beginStep, noteFighter, noteSides } from './kernel/step-start.js';
import { mayAttack } from './kernel/targets.js';
import { isStalemate, victory } from './kernel/verdict.js';
import { NATURAL } from './options.js';
import { withOwnGear } from './own-gear.js';
import { PLAIN_SHEET, type Sheet } from './setup.js';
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
  // A return may reopen a fight that ended because its fighter left.
  const isSettled =
    position.result !== null &&
    position.result !== 'stalemate' &&
    (type !== 'return' || routResult(position) !== null);
  if (called || isSettled) return 'The fight is over.';
  if (type === 'end') return null;
  if (position.testing !== null) return 'A test of morale is due. Roll it first, or undo.';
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
      const { id, endurance } = fighterOf(field, change.fighter);
      requireWhole('illegal-change', 'Injuries', change.injuries, 0, endurance + 1);
      return resume(state, changed(position, field, allInjuries(position).with(id, change.injuries)), change);
    }
    case 'sheet': {
      const fighters = fightersOf(field, change.fighters);
      const equipped = fighters.map((fighter) => {
        const written = checked(state, fighter.side, { ...fighter.written, ...change.sheet });
        return equip(field.rules, fighter, written, change.sheet.weapon ?? fighter.sheet.weapon);
      });
      const injuries = allInjuries(position);
      for (const { id, endurance } of equipped)
        injuries[id] = injuriesKept(injuries[id], field.fighters[id].endurance, endurance);
      const next = changed(position, withFighters(field, equipped), injuries);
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
  const joined = changed(position, field, [...allInjuries(position), ...fighters.map(() => troop.injuries)]);
  addStrength(joined, side, troop.count);
  return resume(state, joined, { type: 'reinforce', side, fighters });
}

/** Tells of only the fields and fighters that `sheet` changes. Hidden fighters all count, or the list would say how they differ. */
function sheetEvent(fighters: readonly Fighter[], sheet: Partial<Sheet>): SkirmishEvent {
  const changesTo = (fighter: Fighter): [string, unknown][] =>
    Object.entries(sheet).filter(([key, value]) => `${value}` !== `${Reflect.get(fighter.sheet, key)}`);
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
  for (const row of scalarsOf(FIGHTER_TRAITS)) {
    const value = Reflect.get(sheet, row.key);
    if (row.kind === 'whole' && !(row.or && value === null))
      requireWhole('illegal-change', row.label, value, row.min, row.max);
  }
  if (sheet.tactics !== 'side' && sides[side].tactics === 'optimal')
    refuse('A fighter on an optimal side can’t have tactics of its own.');
  return sheet;
}

/** A copy of a position with these fighters and injuries. Conditions see the change at once, but not yet this step's blows. */
function changed(
  before: Position,
  field: Field,
  injuries: readonly number[] = allInjuries(before),
): Position {
  const position = copyOnto(field, before);
  position.cells.set(injuries);
  countStanding(position);
  const wasNoted = before.field.inForce.injuries.length > 0 && field.inForce.injuries.length > 0;
  for (const { id } of field.fighters) {
    const isSame = id < before.field.fighters.length && injuries[id] === injuriesOf(before, id);
    if (!isSame || !wasNoted) noteFighter(position, id, WAITING | FALLEN | (isSame ? STILL_COUNTED : 0));
  }
  noteSides(position);
  if (before.result) {
    // An earlier choice to play on is spent, and no test follows the step that stopped the fight.
    position.playingOn = false;
    for (const side of SIDES) clearTest(position, side);
  }
  return position;
}

/** How a changed fight stands. In a step where someone fell, or that has a test to come, its end judges the fight as ever. */
function verdictOn(position: Position): Result | null {
  if (position.field.fighters.some(({ id }) => hasFlag(position, id, FALLEN))) return null;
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
    if (!was && position.made === 0) position.at--;
    return moveOn(state, position, [event], () => {});
  }
  const goesOn = (): boolean =>
    hasAttackLeft(position) ||
    (position.made === 0 && hasTurnIfBarred(state.table, position, position.actor));
  if (was || !goesOn()) return moveOn(state, position, [event], nextTurn);
  const { blow } = state;
  const aimHolds = blow && mayAttack(position, position.actor, position.field.fighters[blow.target]);
  return { state: { ...state, position, blow: aimHolds ? blow : null }, events: [event] };
}
