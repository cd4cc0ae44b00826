import { counted, spaced } from '../../../core/words.js';
import type { Choice } from '../../../match/index.js';
import { healthName } from '../../../systems/skirmish/health.js';
import type { SkirmishChoice } from '../../../systems/skirmish/state.js';
import type { FighterView, Prospect } from '../../../systems/skirmish/view.js';
import type { SkirmishView } from '../context.js';

export function injuries(count: number): string {
  return counted(count, 'injury', 'injuries');
}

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

export function describeProspect(prospect: Prospect | null): string {
  if (!prospect) return 'No telling what a hit would do';
  const { canInjure, onHit, onSix } = prospect;
  if (!canInjure) return 'Can’t get through';
  if (onSix === 0) return 'Only several 6s get through';
  return onHit === 0
    ? `Only a 6 gets through: ${injuries(onSix)}`
    : `${injuries(onHit)} on a hit, ${onSix} on a 6`;
}

/** "bruised", "broken, out", "fled" */
export function condition({ rules }: SkirmishView, { status, numbers }: FighterView): string {
  if (!numbers || (status !== 'standing' && status !== 'out')) return status;
  return healthName(rules, numbers.sheet, numbers.injuries) + (status === 'out' ? ', out' : '');
}
