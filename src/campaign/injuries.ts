import { type Hurt, recounted, stepsOf } from '../bestiary/health.js';
import type { GameState } from '../match/game.js';
import type { SkirmishState } from '../systems/skirmish/state.js';
import { afterFight, type Character, hurtOf } from './character.js';

/** How one conflict has changed a character in the roster so far. */
export interface Tally {
  /** Their injuries in the roster when it began. */
  readonly before: number;
  /** Their injuries in the conflict when those were last carried. Null until it first ends. */
  readonly carried: number | null;
  /** Injuries that were taken back at the table after they had been healed in the roster. */
  readonly healed: number;
}

interface Wounded {
  readonly hurt: Hurt;
  readonly health: readonly string[];
}

function woundedIn({ scenario: { rules }, position }: SkirmishState, seat: number): Wounded | null {
  const [fighter, another] = position.field.fighters.filter(({ troop }) => troop === seat);
  if (!fighter || another) return null;
  const hurt = { injuries: position.wounds.injuries[fighter.id], steps: stepsOf(rules, fighter.sheet) };
  return { hurt, health: rules.health };
}

const WOUNDS: Record<GameState['system'], { of(state: GameState, seat: number): Wounded | null }> = {
  wager: { of: () => null },
  skirmish: { of: woundedIn },
};

/**
 * A character after a conflict that has ended at least once. The first ending sets their injuries. From then on only
 * the difference is carried, so that an undo takes back a blow, and healing done in the roster meanwhile stands.
 */
export function carry(
  character: Character,
  tally: Tally,
  state: GameState,
  seat: number,
): [Character, Tally] {
  const wounded = WOUNDS[state.system].of(state, seat);
  if (!wounded) return [character, tally];
  const { before, carried } = tally;
  const left = afterFight({ ...character, injuries: before }, wounded.hurt, wounded.health);
  if (left.injuries === carried) return [character, tally];
  const dead = stepsOf(left.kit, left.sheet);
  const present = recounted(hurtOf(character), dead);
  // Another fight may have hurt them since this one began.
  const first = Math.max(left.injuries, character.injuries > before ? present : 0);
  const due =
    carried === null || left.injuries === dead ? first : present + left.injuries - carried - tally.healed;
  return [
    { ...left, injuries: Math.min(dead, Math.max(0, due)) },
    { before, carried: left.injuries, healed: Math.max(0, -due) },
  ];
}
