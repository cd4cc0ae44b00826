import type { Ability } from './abilities.js';
import type { Applied, NamedModifier } from './conditions.js';
import type { Fighter } from './fighter.js';
import { type SkirmishRules, WAIT_BONUS } from './options.js';

// The arithmetic of one attack.

/** Before any modifier. An ability may have an offence of its own, or a margin that takes no account of defence. */
export function marginAgainst(
  attacker: Fighter,
  waited: boolean,
  defence: number,
  ability?: Ability,
): number {
  return (ability?.margin ?? (ability?.offence ?? attacker.offence) - defence) + (waited ? WAIT_BONUS : 0);
}

/** Takes down one term of a hit's injuries. A modifier's is labelled with its name. */
export type NoteTerm = (value: number, label: string, source: 'rules' | 'attacker' | NamedModifier) => void;

/** The injuries of a hit, with `damage` of its benefits taken as damage. */
export function injuriesDealt(
  rules: SkirmishRules,
  attacker: { readonly heft: number; readonly sheet: { readonly specialised: boolean } },
  margin: number,
  damage: number,
  applied: Applied,
  note?: NoteTerm,
): number {
  const specialist = attacker.sheet.specialised && damage > 0 ? 1 : 0;
  const sum = 1 + margin + damage + specialist;
  const heft = rules.heft ? attacker.heft : 0;
  const through = sum < 1 ? 0 : Math.max(1, sum + heft + applied.injuries);
  const raised = damage > 0 ? Math.max(through, applied.least) : through;
  const dealt = Math.min(raised, applied.most);
  if (note) {
    note(1, 'hit', 'rules');
    note(margin, 'margin', 'attacker');
    note(damage, 'benefit', 'attacker');
    note(specialist, 'specialist', 'attacker');
    if (through > 0) {
      const hefted = applied.injuries === 0 ? through : sum + heft;
      note(hefted - sum, 'heft', 'attacker');
      for (const named of applied.modifiers) note(named.modifier.injuries ?? 0, named.name, named);
      note(through - hefted - applied.injuries, 'for the minimum of 1', 'rules');
    }
    const noteBound = (value: number, key: 'least' | 'most'): void => {
      const named = applied.modifiers.find(({ modifier }) => modifier[key] === applied[key]) as NamedModifier;
      note(value, named.name, named);
    };
    if (raised > through) noteBound(raised - (through || sum), 'least');
    if (dealt < raised) noteBound(dealt - raised, 'most');
  }
  return dealt;
}
