import type { SeatPrompt } from '../../../match/view.js';
import type { SkirmishView } from '../context.js';

export function holdsHidden({ fighters }: SkirmishView, of?: number): boolean {
  return fighters.some(({ numbers, seat }) => numbers?.sheet.hidden && seat === (of ?? seat));
}

/** The GM's view, with the board and the story that a spectator has, and no sum that holds a hidden number. */
export function withHiddenCovered(whole: SkirmishView, spectator: SkirmishView): SkirmishView {
  const { rules, fighters, turns, insights, log } = spectator;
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
    ...whole,
    rules,
    fighters,
    turns,
    insights,
    log,
    seatPrompts: whole.seatPrompts.map(cover),
  };
}
