import { type Advice, advise } from '../../analysis/advise.js';
import { analysisOf, type State, stateOf } from '../../analysis/systems.js';
import { titleOf } from '../../scenario/title.js';
import { costIn, describeMethod, foldAlike, percent } from '../../shared-analysis/wording.js';
import { bar, columns, paragraphs } from '../layout.js';
import { loadScenarioOrRecord, type ScenarioFlags } from '../load.js';
import { print, printJson, progressLine, warnIfUnsettled } from '../output.js';

interface AdviseFlags extends ScenarioFlags {
  readonly maxStates?: number;
  readonly seed?: number;
  readonly approximate?: boolean;
  readonly all?: boolean;
}

type Entry = Advice['choices'][number]['mix'][number];

export async function adviseCommand(file: string, flags: AdviseFlags): Promise<void> {
  const loaded = await loadScenarioOrRecord(file, flags);
  const state = stateOf('frame' in loaded ? loaded.frame.state : loaded);
  const { maxStates, seed, approximate } = flags;
  const advice = advise(state, { maxStates, seed, approximate, onProgress: progressLine() });
  if (flags.json) {
    printJson(advice);
    warnIfUnsettled(advice);
    return;
  }
  print(
    paragraphs(
      [titleOf(state.scenario), describeMethod(advice)],
      ...advice.choices.map(({ side, mix }) => [
        analysisOf(state).describeChooser(state, side),
        ...columns([['', 'play', '', 'cost'], ...rowsOf(state, mix, flags.all)], 'lrlr'),
      ]),
      [
        'A cost is the score that a side gives up by making that choice once, and playing its best afterwards.',
      ],
      advice.notes.map(({ text }) => `Note: ${text}`),
    ),
  );
}

/**
 * A wager has a choice for every bet, so an action that isn't played shows only its best one, and the range of the rest.
 * In a skirmish, targets that are as good share a row.
 */
function rowsOf(state: State, mix: readonly Entry[], all: boolean = false): string[][] {
  return (all ? mix : foldAlike(mix)).flatMap((entry) => {
    const { choice, label, probability, cost } = entry;
    if (probability > 0) return [[label, percent(probability, 1), bar(probability, 16), '']];
    const action = analysisOf(state).actionBetOn(choice);
    if (all || action === null) return [[label, '', '', costIn(entry, 4)]];
    const unplayed = mix.filter((other) => other.choice.action === choice.action && other.probability === 0);
    if (unplayed[0] !== entry) return [];
    const worst = unplayed[unplayed.length - 1].cost.toFixed(4);
    if (unplayed.length === 1) return [[label, '', '', worst]];
    const others = mix.some((other) => other.choice.action === choice.action && other.probability > 0)
      ? 'other'
      : 'any';
    return worst === cost.toFixed(4)
      ? [[`${action}, ${others} bet`, '', '', worst]]
      : [[label, '', '', cost.toFixed(4), `(other bets up to ${worst})`]];
  });
}
