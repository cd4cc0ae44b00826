import { bySide } from '../../../core/step.js';
import type { SeatPrompt } from '../../../match/view.js';
import { canForesee, type Knowledge, readsOnlyKnown } from '../../../systems/skirmish/knowledge.js';
import type { SkirmishView } from '../context.js';

export function holdsHidden({ fighters }: SkirmishView, of?: number): boolean {
  return fighters.some(({ numbers, seat }) => numbers?.sheet.hidden && seat === (of ?? seat));
}

/** The GM's view, with the board and the story that a spectator has, and no sum that holds a hidden number. */
export function withHiddenCovered(whole: SkirmishView, spectator: SkirmishView): SkirmishView {
  const { rules, sides, fighters, turns, insights, log } = spectator;
  const { modifiers = {} } = whole.rules;
  const sidesKnown = bySide((side) => fighters.every((each) => each.side !== side || each.numbers));
  const knowledge = (attacker: number, target: number): Knowledge => ({
    attacker: fighters[attacker].numbers !== null,
    target: fighters[target].numbers !== null,
    attackerSide: sidesKnown[fighters[attacker].side],
    targetSide: sidesKnown[fighters[target].side],
  });
  function cover(prompt: SeatPrompt): SeatPrompt {
    if (prompt.kind === 'benefit')
      return canForesee(modifiers, knowledge(prompt.fighter, prompt.target))
        ? prompt
        : { ...prompt, injuries: null };
    if (prompt.kind !== 'turn') return prompt;
    const targets = prompt.targets.map((target) =>
      canForesee(modifiers, knowledge(prompt.fighter, target.fighter))
        ? target
        : { ...target, prospect: null },
    );
    const barred = prompt.barred.map(({ fighter, modifiers: bars }) => ({
      fighter,
      modifiers: bars.filter((name) => readsOnlyKnown(modifiers[name], knowledge(prompt.fighter, fighter))),
    }));
    return { ...prompt, targets, barred };
  }
  return {
    ...whole,
    rules,
    sides,
    fighters,
    turns,
    insights,
    log,
    seatPrompts: whole.seatPrompts.map(cover),
  };
}
