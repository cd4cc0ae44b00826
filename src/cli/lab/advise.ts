import { type Advice, advise } from '../../analysis/advise.js';
import { describeMethod, percent } from '../../figures/wording.js';
import type { GameState } from '../../match/game.js';
import type { Scenario } from '../../scenario/scenario.js';
import { titleOf } from '../../scenario/title.js';
import { actorOf, openingPosition } from '../../systems/skirmish/turns.js';
import { startingPile } from '../../systems/wager/setup.js';
import { actionTitle } from '../../systems/wager/wording.js';
import { bar, columns, paragraphs } from '../layout.js';
import { loadScenarioOrRecord, type ScenarioFlags } from '../load.js';
import { print, printJson, progressLine, warnIfUnsettled } from '../output.js';

interface AdviseFlags extends ScenarioFlags {
  readonly maxStates?: number;
  readonly all?: boolean;
}

type Entry = Advice['choices'][number]['mix'][number];

export async function adviseCommand(file: string, flags: AdviseFlags): Promise<void> {
  const loaded = await loadScenarioOrRecord(file, flags);
  const subject = 'frame' in loaded ? loaded.frame.state : loaded;
  const advice = advise(subject, { maxStates: flags.maxStates, onProgress: progressLine() });
  if (flags.json) {
    printJson(advice);
    warnIfUnsettled(advice);
    return;
  }
  const scenario = 'scenario' in subject ? subject.scenario : subject;
  print(
    paragraphs(
      [titleOf(scenario), describeMethod(advice)],
      ...advice.choices.map(({ side, mix }) => [
        headingOf(subject, side),
        ...columns([['', 'play', '', 'cost'], ...rowsOf(mix, flags.all)], 'lrlr'),
      ]),
      [
        'A cost is the score that a side gives up by making that choice once, and playing its best afterwards.',
      ],
      advice.notes.map(({ text }) => `Note: ${text}`),
    ),
  );
}

function headingOf(subject: Scenario | GameState, side: 0 | 1): string {
  if (subject.system === 'skirmish') {
    const position = 'position' in subject ? subject.position : openingPosition(subject);
    return `${actorOf(position).name}, in round ${position.round}`;
  }
  const { rules, sides } = 'scenario' in subject ? subject.scenario : subject;
  const [pile, round] =
    'piles' in subject ? [subject.piles[side], subject.round] : [startingPile(rules, sides[side]), 1];
  return `${sides[side].name}, with a pile of ${pile} in round ${round}`;
}

/** A wager has a choice for every bet, so an action that isn't played shows only its best one, and the range of the rest. */
function rowsOf(mix: readonly Entry[], all: boolean = false): string[][] {
  return mix.flatMap((entry) => {
    const { choice, label, probability, cost } = entry;
    if (probability > 0) return [[label, percent(probability, 1), bar(probability, 16), '']];
    if (all || !('bet' in choice)) return [[label, '', '', cost.toFixed(4)]];
    const unplayed = mix.filter((other) => other.choice.action === choice.action && other.probability === 0);
    if (unplayed[0] !== entry) return [];
    const worst = unplayed[unplayed.length - 1].cost.toFixed(4);
    if (unplayed.length === 1) return [[label, '', '', worst]];
    const others = mix.some((other) => other.choice.action === choice.action && other.probability > 0)
      ? 'other'
      : 'any';
    return worst === cost.toFixed(4)
      ? [[`${actionTitle(choice.action)}, ${others} bet`, '', '', worst]]
      : [[label, '', '', cost.toFixed(4), `(other bets up to ${worst})`]];
  });
}
