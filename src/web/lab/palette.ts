import type { Side } from '../../core/step.js';
import type { MapCell } from '../../systems/wager/analysis/map.js';
import { ALL_IN } from '../../systems/wager/options.js';
import type { WagerChoice, WagerScenario } from '../../systems/wager/setup.js';
import { actionTitle } from '../../systems/wager/wording.js';
import { leadTint } from './figures.js';

export type Colouring = 'action' | 'bet' | 'score';

interface Swatch {
  readonly label: string;
  readonly colour: string;
}

export interface Palette {
  readonly key: readonly Swatch[];
  stripes(cell: MapCell): { readonly colour: string; readonly share: number }[];
}

/** Okabe and Ito's colours, which the colour-blind can tell apart. Further actions get hues of their own. */
const ACTIONS = ['#d55e00', '#0072b2', '#009e73', '#56b4e9', '#e69f00', '#cc79a7', '#f0e442'];
const GOING_ALL_IN: Swatch = { label: actionTitle(ALL_IN), colour: 'light-dark(#43245e, #e6d3f7)' };
const BETS = [
  { from: 1, colour: '#cfe3b8' },
  { from: 2, colour: '#97c78a' },
  { from: 3, colour: '#55a36b' },
  { from: 5, colour: '#1f7a5c' },
  { from: 9, colour: '#0d504f' },
].map(({ from, colour }, index, all) => {
  const to = (all.at(index + 1)?.from ?? Number.POSITIVE_INFINITY) - 1;
  return {
    from,
    colour,
    label: `Bet ${from}${to === from ? '' : Number.isFinite(to) ? `–${to}` : ' or more'}`,
  };
});

export function paletteOf(
  colouring: Colouring,
  { rules, sides }: WagerScenario,
  cells: readonly MapCell[],
  side: Side,
): Palette {
  if (colouring === 'score') {
    return {
      key: [
        { label: `${sides[0].name} wins`, colour: leadTint(1, 100) },
        { label: 'Even', colour: leadTint(0.5) },
        { label: `${sides[1].name} wins`, colour: leadTint(0, 100) },
      ],
      stripes: ({ score }) => [{ colour: leadTint(score, 100), share: 1 }],
    };
  }
  const names = Object.keys(rules.actions);
  const actions = names.map((name, index) => ({
    label: actionTitle(name),
    colour: ACTIONS[index] ?? `hsl(${(index * 137) % 360} 35% 55%)`,
  }));
  const swatchOf = ({ action, bet = 1 }: WagerChoice): Swatch | undefined =>
    action === ALL_IN
      ? GOING_ALL_IN
      : colouring === 'bet'
        ? BETS.findLast(({ from }) => from <= bet)
        : actions[names.indexOf(action)];
  const shareOf = (cell: MapCell, swatch: Swatch): number =>
    cell.mixes[side].reduce(
      (sum, { choice, probability }) => sum + (swatchOf(choice) === swatch ? probability : 0),
      0,
    );
  const key = [...(colouring === 'bet' ? BETS : actions), GOING_ALL_IN].filter((swatch) =>
    cells.some((cell) => shareOf(cell, swatch) > 0),
  );
  return {
    key,
    stripes: (cell) =>
      key
        .map((swatch) => ({ colour: swatch.colour, share: shareOf(cell, swatch) }))
        .filter(({ share }) => share > 0),
  };
}
