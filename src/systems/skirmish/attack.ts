import type { Applied } from './conditions.js';
import type { Fighter } from './fighter.js';
import { type SkirmishRules, WAIT_BONUS } from './options.js';

// The arithmetic of one attack.

export function marginAgainst(attacker: Fighter, waited: boolean, defence: number): number {
  return attacker.offence + (waited ? WAIT_BONUS : 0) - defence;
}

/** Takes down one term of a hit's injuries. A modifier's is labelled with its name. */
export type NoteTerm = (value: number, label: string, source: 'rules' | 'attacker' | 'modifier') => void;

/** The injuries of a hit, with `damage` of its benefits taken as damage. */
export function injuriesDealt(
  rules: SkirmishRules,
  attacker: Pick<Fighter, 'sheet' | 'heft'>,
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
      for (const { name, modifier } of applied.modifiers) note(modifier.injuries ?? 0, name, 'modifier');
      note(through - hefted - applied.injuries, 'for the minimum of 1', 'rules');
    }
    const setting = (key: 'least' | 'most'): string =>
      applied.modifiers.find(({ modifier }) => modifier[key] === applied[key])?.name ?? key;
    if (raised > through) note(raised - (through || sum), setting('least'), 'modifier');
    if (dealt < raised) note(dealt - raised, setting('most'), 'modifier');
  }
  return dealt;
}
