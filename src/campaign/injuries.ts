import { fullest, type Hurt, recounted, stepsOf } from '../bestiary/health.js';
import type { GameState } from '../match/game.js';
import { injuriesOf } from '../systems/skirmish/kernel/position.js';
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

function woundsInSkirmish({ scenario: { rules }, position }: SkirmishState, seat: number): Wounds | null {
  const [fighter, another] = position.field.fighters.filter(({ troop }) => troop === seat);
  if (!fighter || another) return null;
  const hurt = { injuries: injuriesOf(position, fighter.id), steps: stepsOf(rules, fighter.sheet) };
  return { hurt, health: rules.health };
}

const WOUNDS: Record<GameState['system'], { of(state: GameState, seat: number): Wounds | null }> = {
  wager: { of: () => null },
  skirmish: { of: woundsInSkirmish },
};

/** The longer of the two health tracks is kept, since the shorter could not show every injury. */
function onLongerTrack(character: Character, { health }: Wounds): Character {
  if (health.length <= character.kit.health.length) return character;
  const kit = { ...character.kit, health };
  return { ...character, kit, injuries: recounted(hurtOf(character), stepsOf(kit, character.sheet)) };
}

function injuriesOnTrack({ hurt }: Wounds, before: Hurt): number {
  return recounted(fullest(hurt, before), before.steps);
}

/** A count from this state on. It is null for a seat that can't be injured as one character: a wager's, or a group's. */
export function countFrom(character: Character, state: GameState, seat: number): InjuryCount | null {
  const wounds = WOUNDS[state.system].of(state, seat);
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
  const wounds = WOUNDS[state.system].of(state, seat);
  if (!wounds) return [condition, count];
  const character = onLongerTrack(condition.character, wounds);
  const deadAt = hurtOf(character).steps;
  const steps = count.steps ?? deadAt;
  const counted = injuriesOnTrack(wounds, { injuries: count.before, steps });
  const difference = counted - count.counted;
  if (difference === 0) return [condition, count];

  const healedAlready = Math.min(count.healed, Math.max(0, difference));
  const total = (condition.death?.injuries ?? character.injuries) + difference - healedAlready;
  const wasDead = isDead(character);
  const causes = new Set(condition.death?.by);
  if (wasDead && !condition.death) causes.add(count.counted === steps ? conflict : BY_EDIT);
  if (difference < 0) causes.delete(conflict);
  if (counted === steps || (!wasDead && total >= deadAt)) causes.add(conflict);
  const injuries = Math.max(0, total);
  return [
    causes.size > 0 || injuries >= deadAt
      ? { character: { ...character, injuries: deadAt }, death: { by: [...causes], injuries } }
      : { character: { ...character, injuries } },
    { ...count, steps, counted, healed: count.healed - healedAlready + injuries - total },
  ];
}
