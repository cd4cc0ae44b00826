import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bySide, type Pair, SIDES, type Side, withSide } from '../../core/step.js';
import { percent } from '../../shared-analysis/wording.js';
import type { MapCell } from '../../systems/wager/analysis/map.js';
import { startingPile } from '../../systems/wager/setup.js';
import { describeWagerChoice } from '../../systems/wager/wording.js';
import type { JobResult } from '../jobs/jobs.js';
import { WholeField } from '../setup/inputs.js';
import { Segments, Switch } from '../ui/fields.js';
import { Meter, Method } from './figures.js';
import { type Palette, paletteOf } from './palette.js';
import { useShown } from './question.js';
import './map.css';

/** A choice rarer than this is rounding error. */
const RAREST = 0.0005;

export function MapReport({ input: scenario, output: map }: JobResult<'map'>): VNode {
  const start = bySide((side) => startingPile(scenario.rules, scenario.sides[side]));
  const [side, setSide] = useState<Side>(0);
  const [colouring, picker] = useShown({ action: 'Actions', bet: 'Bets', score: 'Who leads' });
  const [whole, setWhole] = useState(false);
  const [picked, pick] = useState<Pair<number> | null>(null);
  const near = Math.min(map.cap, Math.max(8, start[0] + start[1] + 2));
  const size = whole ? map.cap : near;
  const cells = map.cells.filter(({ piles }) => Math.max(...piles) <= size);
  const piles = picked ?? start;
  const chosen = map.cells.find((cell) => cell.piles[0] === piles[0] && cell.piles[1] === piles[1]);
  const palette = paletteOf(colouring, scenario, cells, side);
  const names = bySide((each) => scenario.sides[each].name);

  return (
    <>
      <div class="row map-controls">
        {picker}
        {colouring !== 'score' && (
          <Segments<Side>
            label="Played by"
            options={SIDES.map((value) => ({ value, label: names[value] }))}
            value={side}
            onChange={setSide}
          />
        )}
      </div>
      <div class="map">
        <figure class="stack tight">
          <Grid size={size} cells={cells} names={names} piles={piles} palette={palette} onPick={pick} />
          <ul class="plain row map-key">
            {palette.key.map(({ label, colour }) => (
              <li key={label}>
                <i style={{ background: colour }} /> {label}
              </li>
            ))}
          </ul>
          {near < map.cap && (
            <Switch label={`Show piles up to ${map.cap}`} value={whole} onChange={setWhole} />
          )}
        </figure>
        <section class="stack tight" aria-label="Best play at these piles">
          {SIDES.map((each) => (
            <div key={each} class={`inset stack tight side-${each}`}>
              <WholeField
                label={`Pile of ${names[each]}`}
                min={1}
                max={map.cap}
                value={piles[each]}
                onChange={(pile) => pick(withSide(piles, each, pile))}
              />
              <ul class="plain mix">
                {chosen?.mixes[each]
                  .filter(({ probability }) => probability >= RAREST)
                  .map(({ choice, probability }) => (
                    <li key={describeWagerChoice(choice)}>
                      <span>{describeWagerChoice(choice)}</span> <b>{percent(probability, 1)}</b>
                      <Meter share={probability} />
                    </li>
                  ))}
              </ul>
            </div>
          ))}
          <small>
            {chosen
              ? `The score from here is about ${chosen.score.toFixed(3)}.`
              : `Piles run from 1 to ${map.cap}.`}
          </small>
        </section>
      </div>
      <Method of={map}>
        Each square is a pair of piles, striped by how often best play makes each choice. Pick one to see its
        mix. Only the score at the start is proved.
        {scenario.rules.maxRounds !== null && ' The map is for the first round.'}
      </Method>
    </>
  );
}

interface GridProps {
  readonly size: number;
  readonly cells: readonly MapCell[];
  readonly names: Pair<string>;
  readonly piles: Pair<number>;
  readonly palette: Palette;
  readonly onPick: (piles: Pair<number>) => void;
}

const [LEFT, SPAN, GAP] = [24, 376, 0.14];

function Grid({ size, cells, names, piles, palette, onPick }: GridProps): VNode {
  const unit = SPAN / size;
  const ticks = Array.from({ length: size }, (_, index) => index + 1).filter(
    (pile) => pile % Math.ceil(size / 16) === 0,
  );
  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    const pile = (share: number): number => Math.min(size, Math.max(1, Math.ceil(share * size)));
    onPick([pile((clientX - left) / width), pile((bottom - clientY) / height)]);
  }
  return (
    <div class="map-grid">
      <b class="side-1">Pile of {names[1]}</b>
      <svg
        viewBox={`0 -2 ${LEFT + SPAN + 2} ${SPAN + 20}`}
        role="img"
        aria-label="The map. The fields beside it give any square in words."
      >
        <g transform={`translate(${LEFT} 0) scale(${unit})`}>
          {cells.flatMap((cell) => {
            let x = cell.piles[0] - 1 + GAP / 2;
            return palette.stripes(cell).map(({ colour, share }) => {
              const width = share * (1 - GAP);
              x += width;
              return (
                <rect
                  key={`${cell.piles} ${colour}`}
                  x={x - width}
                  y={size - cell.piles[1] + GAP / 2}
                  width={width}
                  height={1 - GAP}
                  style={{ fill: colour }}
                />
              );
            });
          })}
          {Math.max(...piles) <= size && Math.min(...piles) >= 1 && (
            <rect class="picked" x={piles[0] - 1} y={size - piles[1]} width={1} height={1} />
          )}
          <rect class="pane" width={size} height={size} onPointerUp={point} />
        </g>
        {ticks.map((pile) => (
          <g key={pile}>
            <text x={LEFT + (pile - 0.5) * unit} y={SPAN + 14}>
              {pile}
            </text>
            <text x={LEFT / 2} y={SPAN - (pile - 0.5) * unit + 4}>
              {pile}
            </text>
          </g>
        ))}
      </svg>
      <b class="side-0">Pile of {names[0]}</b>
    </div>
  );
}
