import { requireWhole, TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { scalarsOf } from '../../core/options.js';
import { type Result, SIDES, type Side } from '../../core/step.js';
import { isStanding } from './attack.js';
import { readsWounds, stepStartOf } from './conditions.js';
import { equip, type Field, type Fighter, withFighters, withTroop } from './field.js';
import { moveTo, type SkirmishOutcome } from './game.js';
import { enduranceOf, injuriesKept } from './health.js';
import { afterLosses, afterRecovery, countStanding, isUnsettled, rout, STEADY } from './morale.js';
import { withOwnGear } from './own-gear.js';
import { type FullSheet, PLAIN_SHEET, type Sheet } from './setup.js';
import type { SkirmishChange, SkirmishEvent, SkirmishState } from './state.js';
import { FIGHTER_TRAITS } from './traits.js';
import { actorOf, isTurnLive, mayAttack, nextTurn, type Position } from './turns.js';
import { isStalemate, victory } from './verdict.js';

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
    (type !== 'return' || rout(position.morale) !== null);
  if (called || isSettled) return 'The fight is over.';
  if (type === 'end') return null;
  if (position.morale.testing !== null) return 'A test of morale is due. Roll it first, or undo.';
  return blow?.faces ? 'The dice are rolled. Settle that blow first, or undo.' : null;
}

/** Applies what happens out of turn. A stalemate can still be changed, and then the fight goes on. */
export function amendSkirmish(state: SkirmishState, change: SkirmishChange): SkirmishOutcome {
  // Once play has stopped again, an earlier choice to play on is spent.
  const position = state.position.result ? { ...state.position, playingOn: false } : state.position;
  const { field, wounds, result } = position;
  const refusal = whyNoChange(state, change.type);
  if (refusal) refuse(refusal);

  switch (change.type) {
    case 'end':
      return {
        state: {
          ...state,
          position: { ...position, morale: { ...position.morale, testing: null }, result: change.result },
          blow: null,
          called: true,
        },
        events: [{ type: 'end', result: change.result, called: true }],
      };
    case 'play-on': {
      if (!result) refuse('There is no stalemate to play on from.');
      const outcome = resume(state, { ...position, playingOn: true }, change);
      if (outcome.state.position.result === 'stalemate')
        refuse('Everyone is barred from attacking, so nobody would have a turn. Change someone, or end it.');
      return outcome;
    }
    case 'injuries': {
      const { id, endurance } = fighterOf(field, change.fighter);
      requireWhole('illegal-change', 'Injuries', change.injuries, 0, endurance + 1);
      const injuries = wounds.injuries.with(id, change.injuries);
      return resume(state, { ...position, wounds: { ...wounds, injuries } }, change);
    }
    case 'sheet': {
      const changed = fightersOf(field, change.fighters).map((fighter) =>
        equip(field.rules, fighter, checked(state, fighter.side, { ...fighter.sheet, ...change.sheet })),
      );
      const injuries = [...wounds.injuries];
      for (const { id, endurance } of changed)
        injuries[id] = injuriesKept(injuries[id], field.fighters[id].endurance, endurance);
      return resume(
        state,
        { ...position, field: withFighters(field, changed), wounds: { ...wounds, injuries } },
        sheetEvent(fightersOf(field, change.fighters), change.sheet),
      );
    }
    case 'leave': {
      const leaving = fightersOf(field, change.fighters).filter((fighter) => isStanding(wounds, fighter));
      if (leaving.length === 0) refuse('Only a standing fighter can leave.');
      const gone = withFighters(
        field,
        leaving.map((fighter) => ({ ...fighter, left: change.how })),
      );
      return resume(
        state,
        { ...position, field: gone },
        { ...change, fighters: leaving.map(({ id }) => id) },
      );
    }
    case 'return': {
      const returning = fightersOf(field, change.fighters).filter(({ left }) => left !== null);
      if (returning.length === 0) refuse('Only a fighter who fled or surrendered can return.');
      const back = withFighters(
        field,
        returning.map((fighter) => ({ ...fighter, left: null })),
      );
      return resume(
        state,
        { ...position, field: back },
        { ...change, fighters: returning.map(({ id }) => id) },
      );
    }
    case 'reinforce': {
      const { side, troop, gear } = change;
      if (gear) {
        const rules = withOwnGear(field.rules, troop, gear);
        const stocked = {
          ...state,
          scenario: { ...state.scenario, rules },
          position: { ...position, field: { ...field, rules } },
        };
        return amendSkirmish(stocked, { type: 'reinforce', side, troop });
      }
      checked(state, side, { ...PLAIN_SHEET, ...troop });
      requireWhole('illegal-change', 'The count', troop.count, 1, LIMITS.fighters);
      requireWhole('illegal-change', 'Injuries', troop.injuries, 0, enduranceOf(field.rules, troop) - 1);
      if (field.fighters.length + troop.count > LIMITS.fighters) {
        throw new TiltyardError('over-limit', `A fight holds at most ${LIMITS.fighters} fighters.`);
      }
      // They are not on this round's agenda, so they act from the next.
      const larger = withTroop(field, side, troop);
      const fighters = larger.fighters.slice(field.fighters.length).map(({ id }) => id);
      const injuries = [...wounds.injuries, ...fighters.map(() => troop.injuries)];
      const joined: Position = { ...position, field: larger, wounds: { ...wounds, injuries } };
      return resume(state, joined, { type: 'reinforce', side, fighters });
    }
  }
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

function checked({ scenario }: SkirmishState, side: Side, sheet: FullSheet): FullSheet {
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

/** Conditions see a GM's change at once, and morale counts anyone that it took out as a loss. */
function takenIn(before: Position, changed: Position): Position {
  const { field, wounds } = changed;
  // The blows of this step stay unseen until it ends.
  const began = before.stepStart?.injuries ?? wounds.injuries;
  const isHeldBack = (id: number): boolean =>
    before.field.inForce.injuries.length > 0 ||
    (readsWounds(before.field.inForce) && before.fallen.includes(id));
  const seen = wounds.injuries.map((now, id) =>
    now === before.wounds.injuries[id] && isHeldBack(id) ? began[id] : now,
  );
  // No test follows a step that left a side with nobody standing, even if the fight is then reopened.
  const pending = before.result ? { ...changed.morale, due: STEADY.due } : changed.morale;
  const morale = SIDES.reduce((so, side) => {
    const lost = countStanding(before.field, before.wounds, side) - countStanding(field, wounds, side);
    return lost < 0 ? afterRecovery(so, field, wounds, side) : afterLosses(so, field, wounds, side, lost);
  }, pending);
  return { ...changed, stepStart: stepStartOf(field, seen), morale };
}

/** How a changed fight stands. In a step where someone fell, or that has a test to come, its end judges the fight as ever. */
function verdictOn({ field, wounds, round, fallen, morale, playingOn }: Position): Result | null {
  if (fallen.length > 0) return null;
  const now = { field, wounds, stepStart: stepStartOf(field, wounds.injuries), round: Math.max(1, round) };
  return (
    victory(field, wounds) ?? (!playingOn && !isUnsettled(morale) && isStalemate(now) ? 'stalemate' : null)
  );
}

/** Carries on from a changed position: the fight may be over, or the present turn gone. */
function resume(state: SkirmishState, amended: Position, event: SkirmishEvent): SkirmishOutcome {
  const changed = takenIn(state.position, amended);
  const result = verdictOn(changed);
  if (result && result === changed.result) return { state: { ...state, position: changed }, events: [event] };
  // Should the fight be reopened, it resumes after `at`, so an untaken turn must not be passed.
  const isTaken = changed.result !== null || changed.made > 0;
  const from = { ...state, position: changed };
  if (result) return moveTo(from, { ...changed, at: isTaken ? changed.at : changed.at - 1, result }, event);
  if (changed.result || !isTurnLive(changed)) return moveTo(from, nextTurn(changed), event);
  const aimHolds =
    state.blow && mayAttack(changed, actorOf(changed), changed.field.fighters[state.blow.target]);
  return { state: { ...state, position: changed, blow: aimHolds ? state.blow : null }, events: [event] };
}
