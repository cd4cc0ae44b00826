import type { SkirmishView } from '../context.js';

/** Whether a view has the numbers of a hidden fighter: any, or one of the seat `of`. */
export function holdsHidden({ fighters }: SkirmishView, of?: number): boolean {
  return fighters.some(({ numbers, seat }) => numbers?.sheet.hidden && seat === (of ?? seat));
}

/** The GM's view, but with the board, the story and the prompts that a spectator may see. */
export function withHiddenCovered(whole: SkirmishView, spectator: SkirmishView): SkirmishView {
  const { rules, sides, fighters, turns, insights, ability, help, recovery, log } = spectator;
  return {
    ...whole,
    rules,
    sides,
    fighters,
    turns,
    insights,
    ability,
    help,
    recovery,
    log,
    seatPrompts: whole.coveredPrompts ?? [],
  };
}
