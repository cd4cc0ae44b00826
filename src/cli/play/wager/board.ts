import type { TableView } from '../../../match/view.js';
import type { WagerBoard } from '../../../systems/wager/view.js';
import { describeWagerChoice } from '../../../systems/wager/wording.js';
import { withProse } from '../../wrap.js';

export type WagerView = TableView & WagerBoard;

const MOST_TOKENS_DRAWN = 20;

export function boardLines({ sides, seats, result }: WagerView): string[] {
  if (result) return [];
  const rows = sides.map(({ name, tokens, speaker, stat, statName, roleplay, choice, die }) => {
    const speaking = seats[speaker].name === name ? '' : `${seats[speaker].name}: `;
    const notes = [
      `${speaking}${statName ?? 'stat'} ${stat}`,
      roleplay > 0 && `role-play bonus ${roleplay}`,
      die !== null && `rolled ${die}`,
      choice ? describeWagerChoice(choice) : seats[speaker].status === 'sealed' && 'pick sealed',
    ];
    const pile = '●'.repeat(Math.min(tokens, MOST_TOKENS_DRAWN)) + (tokens > MOST_TOKENS_DRAWN ? '…' : '');
    return [name, `${tokens}`, pile, notes.filter(Boolean).join(' · ')];
  });
  return withProse(rows, 'lrl');
}
