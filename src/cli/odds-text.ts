import type { Scenario } from '../scenario/scenario.js';
import type { Fate, Odds } from '../shared-analysis/report.js';
import {
  ABOUT_LOSSES,
  aboutFates,
  chanceIn,
  describeMethod,
  fateLabel,
  lengthBins,
  lossRows,
  meanRounds,
  scoreIn,
  winLabel,
} from '../shared-analysis/wording.js';
import { bar, columns, paragraphs } from './layout.js';

/** Past this many rows, a mob is shown by its first and last few. */
const MOST_FATES = 16;

export function figuresAsText(
  heading: readonly string[],
  scenario: Scenario,
  odds: Odds,
  aboutLosses?: string,
): string {
  const [first, second] = scenario.sides;
  const outcomes = [
    [winLabel(first.name), 'first'],
    [winLabel(second.name), 'second'],
    ['Draw', 'draw'],
    ['Stalemate', 'stalemate'],
  ] as const;
  const { fractions } = odds;
  return paragraphs(
    [...heading, describeMethod(odds)],
    columns(
      [
        ...outcomes.map(([label, result]) => [label, chanceIn(odds, odds[result]), bar(odds[result])]),
        [
          'Score',
          scoreIn(odds, odds.method === 'simulated' ? 4 : 6),
          'first side’s wins, plus half of draws and stalemates',
        ],
      ],
      'lrl',
    ),
    lossLines(scenario, odds, aboutLosses),
    fractions
      ? [
          'As fractions',
          ...columns(
            [
              ...outcomes.map(([label, result]) => [label, fractions[result]]),
              ['Score', fractions.score],
              ...(fractions.rounds ? [['Mean rounds', fractions.rounds]] : []),
            ],
            'l',
          ),
        ]
      : [],
    lengthLines(odds),
    fateLines(odds),
    odds.notes.map(({ text }) => `Note: ${text}`),
  );
}

export function lossLines({ sides }: Scenario, odds: Odds, about: string = ABOUT_LOSSES): string[] {
  const rows = lossRows(odds, sides, 2);
  return rows.length > 0
    ? [`What it costs. ${about}`, ...columns([['', sides[0].name, sides[1].name], ...rows], 'lr')]
    : [];
}

function lengthLines(odds: Odds): string[] {
  const { rounds, lengths } = odds;
  const heading =
    rounds === null
      ? 'Length in rounds (no mean, since there may be a stalemate)'
      : `Length in rounds: ${meanRounds(rounds)} on average`;
  const bins = lengths ? lengthBins(lengths) : [];
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  return [
    heading,
    ...columns(
      bins.map(({ label, chance }) => [label, chanceIn(odds, chance, 1), bar(chance / tallest)]),
      'rrl',
    ),
  ];
}

function fateLines(odds: Odds): string[] {
  const { fighters: fates = [] } = odds;
  if (fates.length === 0) return [];
  const rowOf = (fate: Fate): string[] => [
    fateLabel(fate),
    ...fate.health.map(({ chance }) => (chance === 0 ? '–' : chanceIn(odds, chance, 1))),
  ];
  const rows = ([0, 1] as const).flatMap((side) => {
    const own = fates.filter((fate) => fate.side === side).map(rowOf);
    if (own.length <= MOST_FATES) return own;
    const kept = MOST_FATES / 2;
    return [...own.slice(0, kept), [`(${own.length - MOST_FATES} more in --json)`], ...own.slice(-kept)];
  });
  return [
    'How each fighter ends',
    ...columns([['', ...fates[0].health.map(({ level }) => level)], ...rows], 'lr'),
    ...[aboutFates(fates)].filter(Boolean),
  ];
}
