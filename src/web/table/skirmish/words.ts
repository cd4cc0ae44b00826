import { counted, spaced } from '../../../core/words.js';
import type { Choice } from '../../../match/index.js';
import { describeHealth } from '../../../systems/skirmish/health.js';
import type { SkirmishChoice } from '../../../systems/skirmish/state.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import type { SkirmishView } from '../context.js';

export function describeSkirmishChoice({ fighters }: SkirmishView, given: Choice): string {
  const choice = given as SkirmishChoice;
  switch (choice.action) {
    case 'attack':
      return `Attack ${fighters[choice.target].name}`;
    case 'subdue':
      return `Subdue ${fighters[choice.target].name}`;
    case 'change-weapon':
      return `Change to ${spaced(choice.weapon)}`;
    case 'benefit':
      return choice.insights === 0 ? 'Take it as damage' : `Take ${counted(choice.insights, 'insight')}`;
    default:
      return { wait: 'Wait for an opening', pass: 'Pass', flee: 'Flee', surrender: 'Surrender' }[
        choice.action
      ];
  }
}

/** "bruised", "battered (3 of 9 injuries)", "broken, out", "fled" */
export function condition({ rules }: SkirmishView, { status, numbers }: FighterView): string {
  if (!numbers || (status !== 'standing' && status !== 'out')) return status;
  return describeHealth(rules, numbers.sheet, numbers.injuries) + (status === 'out' ? ', out' : '');
}
