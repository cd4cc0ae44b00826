import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type LineChart, lineChart } from '../../charts/line.js';
import { capitalised, signed } from '../../core/words.js';
import type { Scenario } from '../../scenario/scenario.js';
import { meanRounds, percent } from '../../shared-analysis/wording.js';
import { ARMOUR_DUEL, type ArmourRow, describeArmourMethod } from '../../systems/skirmish/analysis/armour.js';
import type { JobResult } from '../jobs/jobs.js';
import { Segments } from '../ui/fields.js';
import { Computed } from './computed.js';
import { amountTint, type HeatCell, HeatTable, Lines, SaveAs } from './figures.js';
import { QuestionContext, useShown } from './question.js';

const DICE = [1, 2, 3, 4].map((value) => ({ value, label: `${value}` }));
const TITLES = { win: 'Chance to win', attacks: 'Attacks needed' };
const MARGIN = 'Margin: offence less defence';

export function Armour({ scenario: { rules } }: { scenario: Scenario }): VNode {
  const [question, change] = useContext(QuestionContext);
  const { value: dice } = DICE.find(({ label }) => label === question.dice) ?? DICE[0];
  const [, picker] = useShown(TITLES);
  return (
    <>
      <p>
        Which option best helps a fighter who can’t get through armour? This is a standard duel, with your
        rules beside the built-in options. It doesn’t use your sides.
      </p>
      <div class="row map-controls">
        {picker}
        <Segments
          label="The fighter’s dice"
          options={DICE}
          value={dice}
          onChange={(picked) => change({ dice: `${picked}` })}
        />
      </div>
      <Computed job="armour" input={{ dice, rules }} Figures={ArmourReport} />
    </>
  );
}

function cellOf({ win, attacks }: ArmourRow, measure: keyof typeof TITLES): HeatCell {
  if (measure === 'win') return { text: percent(win, 1), tint: amountTint(win) };
  return attacks === null
    ? { text: 'never' }
    : { text: meanRounds(attacks), tint: amountTint(attacks ** -0.5) };
}

function ArmourReport({ output: { rows, notes } }: JobResult<'armour'>): VNode {
  const [measure] = useShown(TITLES);
  const margins = [...new Set(rows.map(({ margin }) => margin))];
  const options = [...new Set(rows.map(({ option }) => option))].map((option) => ({
    name: capitalised(option),
    own: rows.filter((row) => row.option === option),
  }));

  const caption =
    measure === 'win'
      ? describeArmourMethod(rows)
      : 'Exact: the mean number that puts the opponent out, if it doesn’t hit back.';
  const chart: LineChart = {
    title: 'The options against armour',
    caption,
    xLabel: MARGIN,
    yLabel: TITLES[measure],
    xs: margins,
    scale: measure === 'win' ? 'chance' : 'log',
    series: options.map(({ name, own }) => ({ name, ys: own.map((row) => row[measure]) })),
  };
  return (
    <>
      <HeatTable
        label={TITLES[measure]}
        down="Option"
        across={MARGIN}
        columns={margins.map(signed)}
        rows={options.map(({ name, own }) => ({ name, cells: own.map((row) => cellOf(row, measure)) }))}
      />
      {notes.map(({ text }) => (
        <p key={text} class="method">
          {text}
        </p>
      ))}
      <Lines chart={chart} />
      <p class="method">
        {caption} {ARMOUR_DUEL}
      </p>
      <div class="row">
        <SaveAs name="armour-options.svg" make={() => lineChart(chart)} />
      </div>
    </>
  );
}
