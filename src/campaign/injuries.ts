import { fullest, type Hurt, recounted, stepsOf } from '../bestiary/health.js';
import type { GameState } from '../match/game.js';
import { injuriesLeaving } from '../systems/skirmish/carry.js';
import type { Fighter } from '../systems/skirmish/fighter.js';
import type { Position } from '../systems/skirmish/kernel/position.js';
import type { SkirmishState } from '../systems/skirmish/state.js';
import { type Character, hurtOf, isDead } from './character.js';

// A conflict changes a character's injuries in the roster by the difference that it made to them, once.

/** How much of one conflict's injuries to one character the roster has had. */
export interface InjuryCount {
  /** The length of the health track on which the rest are counted. Null means the character's present one. */
  readonly steps: number | null;
  /** Their injuries in the roster when the conflict began. */
  readonly before: number;
  /** Their injuries in the conflict when those were last carried to the roster, or else at its start. */
  readonly counted: number;
  /** Injuries taken back at the table that the roster no longer had. A redo does not add these again. */
  readonly healed: number;
}

/** Why a character is dead, which decides what may bring them back. */
export interface Death {
  /** The conflicts in which the killing blow still stands. `BY_EDIT` is the GM's edit, which no undo takes back. */
  readonly by: readonly string[];
  /** What their injuries would come to if the track went on past death. */
  readonly injuries: number;
}

export const BY_EDIT = '';

/** A character in the roster. `death` is missing for the living, and for anyone who was added already dead. */
export interface Condition {
  readonly character: Character;
  readonly death?: Death;
}

interface Wounds {
  readonly hurt: Hurt;
  /** The health track of the conflict's rules. */
  readonly health: readonly string[];
}

type Seated = { readonly position: Position; readonly fighter: Fighter } | null;

const FIGHTERS: Record<GameState['system'], { at(state: GameState, seat: number): Seated }> = {
  wager: { at: () => null },
  skirmish: {
    at({ position }: SkirmishState, seat: number): Seated {
      const [fighter, another] = position.field.fighters.filter(({ troop }) => troop === seat);
      return fighter && !another ? { position, fighter } : null;
    },
  },
};

/** Null for a seat that is not one fighter: a wager's, or a group's. */
export function fighterAt(state: GameState, seat: number): Seated {
  return FIGHTERS[state.system].at(state, seat);
}

function woundsAt(state: GameState, seat: number): Wounds | null {
  const found = fighterAt(state, seat);
  if (!found) return null;
  const { position, fighter } = found;
  const { rules } = position.field;
  const hurt = { injuries: injuriesLeaving(position, fighter), steps: stepsOf(rules, fighter.sheet) };
  return { hurt, health: rules.health };
}

/**
 * A count in the roster with a conflict's difference added. `excess` is what the conflict took back when the roster
 * was already at 0, which a redo must not add again. It gives the new count and the new excess.
 */
export function addDifference(count: number, difference: number, excess: number): [number, number] {
  const redone = Math.min(excess, Math.max(0, difference));
  const total = count + difference - redone;
  return [Math.max(0, total), excess - redone + Math.max(0, -total)];
}

/** The longer of the two health tracks is kept, since the shorter could not show every injury. */
function onLongerTrack(character: Character, { health }: Wounds): Character {
  if (health.length <= character.kit.health.length) return character;
  const kit = { ...character.kit, health };
  return { ...character, kit, injuries: recounted(hurtOf(character), stepsOf(kit, character.sheet)) };
}

function injuriesOnTrack({ hurt }: Wounds, before: Hurt): number {
  return recounted(fullest(hurt, before), before.steps);
}

/** A count from this state on. It is null for a seat that is not one fighter. */
export function countFrom(character: Character, state: GameState, seat: number): InjuryCount | null {
  const wounds = woundsAt(state, seat);
  if (!wounds) return null;
  const before = hurtOf(onLongerTrack(character, wounds));
  return {
    steps: before.steps,
    before: before.injuries,
    counted: injuriesOnTrack(wounds, before),
    healed: 0,
  };
}

/** Adds to a character whatever the conflict has done to their seat since it was last counted. */
export function carryInjuries(
  condition: Condition,
  count: InjuryCount,
  conflict: string,
  state: GameState,
  seat: number,
): [Condition, InjuryCount] {
  const wounds = woundsAt(state, seat);
  if (!wounds) return [condition, count];
  const character = onLongerTrack(condition.character, wounds);
  const deadAt = hurtOf(character).steps;
  const steps = count.steps ?? deadAt;
  const counted = injuriesOnTrack(wounds, { injuries: count.before, steps });
  const difference = counted - count.counted;
  if (difference === 0) return [condition, count];

  const [injuries, healed] = addDifference(
    condition.death?.injuries ?? character.injuries,
    difference,
    count.healed,
  );
  const wasDead = isDead(character);
  const causes = new Set(condition.death?.by);
  if (wasDead && !condition.death) causes.add(count.counted === steps ? conflict : BY_EDIT);
  if (difference < 0) causes.delete(conflict);
  if (counted === steps || (!wasDead && injuries >= deadAt)) causes.add(conflict);
  return [
    causes.size > 0 || injuries >= deadAt
      ? { character: { ...character, injuries: deadAt }, death: { by: [...causes], injuries } }
      : { character: { ...character, injuries } },
    { ...count, steps, counted, healed },
  ];
}
