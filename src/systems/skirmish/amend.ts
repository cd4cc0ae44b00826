import { requireWhole, TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { scalarsOf } from '../../core/options.js';
import { isStanding } from './attack.js';
import { equip, type Field, type Fighter, withFighters, withTroop } from './field.js';
import { moveTo, type SkirmishOutcome } from './game.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';
import type { SkirmishChange, SkirmishEvent, SkirmishState } from './state.js';
import { FIGHTER_TRAITS } from './traits.js';
import { actorOf, nextTurn, type Position, takesTurn, verdict } from './turns.js';

function refuse(message: string): never {
  throw new TiltyardError('illegal-change', message);
}

/** Why no change of this type can be made now, or null if one can. */
export function whyNoChange(
  { position, blow, called }: SkirmishState,
  type: SkirmishChange['type'],
): string | null {
  // A return may reopen a fight that ended because its fighter left.
  const isSettled = position.result !== null && position.result !== 'stalemate' && type !== 'return';
  if (called || isSettled) return 'The fight is over.';
  return blow?.faces && type !== 'end' ? 'The dice are rolled. Settle that blow first, or undo.' : null;
}

/** Applies what happens out of turn. A stalemate can still be changed, and then the fight goes on. */
export function amendSkirmish(state: SkirmishState, change: SkirmishChange): SkirmishOutcome {
  const { position } = state;
  const { field, wounds, result } = position;
  const refusal = whyNoChange(state, change.type);
  if (refusal) refuse(refusal);

  switch (change.type) {
    case 'end':
      return {
        state: { ...state, position: { ...position, result: change.result }, blow: null, called: true },
        events: [{ type: 'end', result: change.result, called: true }],
      };
    case 'play-on':
      if (!result) refuse('There is no stalemate to play on from.');
      return resume(state, { ...position, playingOn: true }, change);
    case 'injuries': {
      const { id } = fighterOf(field, change.fighter);
      requireWhole('illegal-change', 'Injuries', change.injuries, 0, field.outAt + 1);
      const injuries = wounds.injuries.with(id, change.injuries);
      return resume(state, { ...position, wounds: { ...wounds, injuries } }, change);
    }
    case 'sheet': {
      const changed = fightersOf(field, change.fighters).map((fighter) =>
        equip(field.rules, fighter, checked(field.rules, { ...fighter.sheet, ...change.sheet })),
      );
      return resume(state, { ...position, field: withFighters(field, changed) }, change);
    }
    case 'leave': {
      const leaving = fightersOf(field, change.fighters).filter((fighter) =>
        isStanding(field, wounds, fighter),
      );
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
      const { side, troop } = change;
      checked(field.rules, troop);
      requireWhole('illegal-change', 'The count', troop.count, 1, LIMITS.fighters);
      requireWhole('illegal-change', 'Injuries', troop.injuries, 0, field.outAt - 1);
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

function fighterOf(field: Field, id: number): Fighter {
  requireWhole('illegal-change', 'A fighter’s id', id, 0, field.fighters.length - 1);
  return field.fighters[id];
}

function fightersOf(field: Field, ids: readonly number[]): Fighter[] {
  if (ids.length === 0) refuse('Name at least one fighter.');
  return [...new Set(ids)].map((id) => fighterOf(field, id));
}

function checked(rules: SkirmishRules, sheet: Sheet): Sheet {
  if (!Object.hasOwn(rules.weapons, sheet.weapon)) refuse(`These rules have no weapon "${sheet.weapon}".`);
  if (!Object.hasOwn(rules.armour, sheet.armour)) refuse(`These rules have no armour "${sheet.armour}".`);
  for (const row of scalarsOf(FIGHTER_TRAITS)) {
    if (row.kind === 'whole')
      requireWhole('illegal-change', row.label, Reflect.get(sheet, row.key), row.min, row.max);
  }
  return sheet;
}

/** Carries on from a changed position: the fight may be over, or the present turn gone. */
function resume(state: SkirmishState, changed: Position, event: SkirmishEvent): SkirmishOutcome {
  const { field, wounds, fallen } = changed;
  // In a step where someone fell, the end of the step judges the fight, as ever.
  const result = fallen.length > 0 ? null : verdict(field, wounds, changed.playingOn);
  if (result && result === changed.result) return { state: { ...state, position: changed }, events: [event] };
  // Should the fight be reopened, the fight resumes after `at`, so an untaken turn must not be passed.
  if (result)
    return moveTo(state, { ...changed, at: changed.result ? changed.at : changed.at - 1, result }, event);
  if (changed.result || !takesTurn(field, wounds, fallen, actorOf(changed))) {
    return moveTo(state, nextTurn(changed, wounds, fallen), event);
  }
  const aimHolds = state.blow && isStanding(field, wounds, field.fighters[state.blow.target]);
  return { state: { ...state, position: changed, blow: aimHolds ? state.blow : null }, events: [event] };
}
