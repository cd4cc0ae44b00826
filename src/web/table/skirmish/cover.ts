import type { SeatPrompt } from '../../../match/view.js';
import type { ConflictView } from '../../service/service.js';
import type { SkirmishView } from '../context.js';

/** Whether this view holds numbers that are kept from the players: any seat's, or those of one. */
export function holdsHidden(view: ConflictView, of?: number): boolean {
  return (
    'fighters' in view &&
    view.fighters.some(({ numbers, seat }) => numbers?.sheet.hidden && seat === (of ?? seat))
  );
}

/** The GM's view, with the board and the story that a spectator has, and no sum that holds a hidden number. */
export function withHiddenCovered(whole: ConflictView, onlooker: ConflictView): ConflictView {
  const { rules, fighters, turns, insights, log } = onlooker as SkirmishView;
  const known = (...ids: number[]): boolean => ids.every((id) => fighters[id].numbers);
  function cover(prompt: SeatPrompt): SeatPrompt {
    if (prompt.kind === 'benefit')
      return known(prompt.fighter, prompt.target) ? prompt : { ...prompt, injuries: null };
    if (prompt.kind !== 'turn') return prompt;
    const targets = prompt.targets.map((target) =>
      known(prompt.fighter, target.fighter) ? target : { ...target, prospect: null },
    );
    return { ...prompt, targets };
  }
  return {
    ...(whole as SkirmishView),
    rules,
    fighters,
    turns,
    insights,
    log,
    seatPrompts: whole.seatPrompts.map(cover),
  };
}
