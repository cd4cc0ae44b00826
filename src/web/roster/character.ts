import { type Character, hurtOf, readCharacter, withGearOf } from '../../campaign/character.js';
import { type Side, withSide } from '../../core/step.js';
import { same } from '../../input/source.js';
import type { SkirmishScenario } from '../../systems/skirmish/setup.js';
import { blankTroop, onTrack } from '../setup/skirmish/draft.js';
import { Collection } from './collection.js';

export const ROSTER = new Collection<Character>('character', 1, readCharacter);

export function asFighters(
  draft: SkirmishScenario,
  side: Side,
  characters: readonly Character[],
): SkirmishScenario {
  return characters.reduce((grown, character) => asFighter(grown, side, character), draft);
}

function asFighter(draft: SkirmishScenario, side: Side, character: Character): SkirmishScenario {
  const { name, sheet } = character;
  const rules = withGearOf(draft.rules, character);
  const troop = onTrack({ name, count: 1, injuries: 0, ...sheet }, hurtOf(character), rules);
  const blank = blankTroop(draft.rules);
  const filledIn = draft.sides[side].fighters.filter((other) => !same({ ...blank, ...other }, blank));
  return {
    ...draft,
    rules,
    sides: withSide(draft.sides, side, { ...draft.sides[side], fighters: [...filledIn, troop] }),
  };
}
