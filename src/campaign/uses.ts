import type { GameState } from '../match/game.js';
import type { Abilities, Spent } from '../systems/skirmish/abilities.js';
import { spentBy } from '../systems/skirmish/kernel/uses.js';
import { spentOn, withSpent } from '../systems/skirmish/spent.js';
import { abilitiesKnownTo, type Character, kitOf } from './character.js';
import { addDifference, fighterAt } from './injuries.js';

// A conflict changes a character's spent uses in the roster as it does their injuries: by its own difference, once.

/** How much of what one character has spent in one conflict the roster has had. */
export interface UseCount {
  /** What they had spent in the conflict when that was last carried to the roster, or else at its start. */
  readonly counted: Spent;
  /** Uses given back at the table that a rest had given back already. A redo does not spend these again. */
  readonly rested: Spent;
}

/** A count from this state on. It is undefined while the seat has spent nothing. */
export function usesFrom(state: GameState, seat: number): UseCount | undefined {
  const found = fighterAt(state, seat);
  const counted = found ? spentBy(found.position, found.fighter.id) : {};
  return Object.keys(counted).length > 0 ? { counted, rested: {} } : undefined;
}

/** The roster shows the uses that are left as the rules under which one was last spent have them. */
function withLimitOf(character: Character, rules: Abilities, name: string): Character {
  const { sheet, kit } = character;
  const known = abilitiesKnownTo(character);
  const isKnown = Object.hasOwn(known, name) && !known[name].on && Object.hasOwn(rules, name);
  if (!isKnown || known[name].uses === rules[name].uses || rules[name].uses === undefined) return character;
  const abilities = { ...known, [name]: { ...known[name], uses: rules[name].uses } };
  return { ...character, kit: kitOf({ ...kit, abilities }, sheet) };
}

/** Adds to a character whatever their seat has spent, or been given back, since it was last counted. */
export function carryUses(
  given: Character,
  before: UseCount | undefined,
  state: GameState,
  seat: number,
): [Character, UseCount | undefined] {
  const found = fighterAt(state, seat);
  if (!found) return [given, before];
  const { position, fighter } = found;
  const now = spentBy(position, fighter.id);
  let [character, count] = [given, before];
  for (const { name, uses = 0 } of fighter.abilities) {
    // A change of sheet at the table is not carried, so to be given fewer uses there gives none back.
    const difference = spentOn(now, name) - Math.min(uses, spentOn(count?.counted, name));
    if (difference === 0) continue;
    const [spent, rested] = addDifference(
      spentOn(character.spent, name),
      difference,
      spentOn(count?.rested, name),
    );
    character = withLimitOf(
      withSpent(character, { ...character.spent, [name]: spent }),
      position.field.rules.abilities,
      name,
    );
    count = {
      counted: { ...count?.counted, [name]: spentOn(now, name) },
      rested: { ...count?.rested, [name]: rested },
    };
  }
  return [character, count];
}
