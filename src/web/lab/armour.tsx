import type { VNode } from 'preact';
import { type LineChart, lineChart } from '../../charts/line.js';
import { capitalised, signed } from '../../core/words.js';
import { meanRounds, percent } from '../../figures/wording.js';
import { ARMOUR_DUEL, type ArmourRow } from '../../systems/skirmish/analysis/armour.js';
import type { Editing } from '../setup/inputs.js';
import { Segments } from '../ui/fields.js';
import { Computed } from './computed.js';
import { amountTint, type HeatCell, HeatTable, Lines, SaveAs } from './figures.js';
import { useShown } from './shown.js';

const MEASURES = ['win', 'attacks'] as const;
type Measure = (typeof MEASURES)[number];

export const ARMOUR_DICE = [1, 2, 3, 4];
const TITLES = { win: 'Chance to win', attacks: 'Attacks needed' };
const MARGIN = 'Margin: offence less defence';

export function Armour({ value: dice, onChange }: Editing<number>): VNode {
  const [measure, setMeasure] = useShown(MEASURES);
  return (
    <>
      <p>
        Which option best helps a fighter who can’t get through armour? This is a standard duel, apart from
        the scenario in hand.
      </p>
      <div class="row map-controls">
        <Segments<Measure>
          label="Show"
          options={MEASURES.map((value) => ({ value, label: TITLES[value] }))}
          value={measure}
          onChange={setMeasure}
        />
        <Segments
          label="The fighter’s dice"
          options={ARMOUR_DICE.map((value) => ({ value, label: `${value}` }))}
          value={dice}
          onChange={onChange}
        />
      </div>
      <Computed job="armour" input={dice}>
        {(rows) => <ArmourReport rows={rows} measure={measure} />}
      </Computed>
    </>
  );
}

function cellOf({ win, attacks }: ArmourRow, measure: Measure): HeatCell {
  if (measure === 'win') return { text: percent(win, 1), tint: amountTint(win) };
  return attacks === null
    ? { text: 'never' }
    : { text: meanRounds(attacks), tint: amountTint(attacks ** -0.5) };
}

function ArmourReport({ rows, measure }: { rows: readonly ArmourRow[]; measure: Measure }): VNode {
  const margins = [...new Set(rows.map(({ margin }) => margin))];
  const options = [...new Set(rows.map(({ option }) => option))].map((option) => ({
    name: capitalised(option),
    own: rows.filter((row) => row.option === option),
  }));
  const width = Math.max(...rows.map(({ bounds }) => bounds[1] - bounds[0]));
  const caption =
    measure === 'win'
      ? `Solved: optimal play, with each score proved to within ${Math.max(width, 1e-6).toPrecision(1)}.`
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
