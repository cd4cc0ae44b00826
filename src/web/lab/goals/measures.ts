import { capitalised, spaced } from '../../../core/words.js';
import { EVERY_CHOICE, oddsMeasures } from '../../../scenario/goals/measures.js';
import { tuningOf } from '../../../scenario/goals/systems.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { LOSS_LABELS, winLabel } from '../../../shared-analysis/wording.js';

export const ENDS_BY = 'endsBy.';

/** What a measure is called. One that the form doesn't offer goes by its path. */
export function measureLabel(measure: string, { sides }: Scenario): string {
  const [kind, which, loss] = measure.split('.');
  const choice = which === EVERY_CHOICE ? 'every choice' : capitalised(spaced(which ?? ''));
  const labels: Readonly<Record<string, string>> = {
    first: winLabel(sides[0].name),
    second: winLabel(sides[1].name),
    draw: 'A draw',
    stalemate: 'A stalemate',
    score: `The score of ${sides[0].name}`,
    rounds: 'Mean rounds',
    endsBy: `Over by round ${which}`,
    sides: `${sides[Number(which)]?.name}: ${Reflect.get(LOSS_LABELS, loss)?.toLowerCase()}`,
    share: `Share of best play: ${choice}`,
    worth: `Worth of ${choice}`,
  };
  return labels[kind] ?? measure;
}

/** The measures that the form offers. `present` is among them, and stands for any `endsBy` if it is one. */
export function offeredMeasures(scenario: Scenario, present: string): string[] {
  const losses = oddsMeasures(scenario).some((measure) => measure.startsWith('sides.'))
    ? [0, 1].flatMap((side) => Object.keys(LOSS_LABELS).map((loss) => `sides.${side}.${loss}`))
    : [];
  const choices = [...tuningOf(scenario).choices(scenario), EVERY_CHOICE];
  const audited = ['share', 'worth'].flatMap((kind) => choices.map((choice) => `${kind}.${choice}`));
  const endsBy = present.startsWith(ENDS_BY) ? present : `${ENDS_BY}3`;
  const results = ['first', 'second', 'draw', 'stalemate', 'score'];
  return [...new Set([...results, ...losses, 'rounds', endsBy, ...audited, present])];
}
