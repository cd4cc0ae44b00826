import type { VNode } from 'preact';
import { SIDES } from '../../core/step.js';
import { capitalised } from '../../core/words.js';
import { describeTactics } from '../../scenario/title.js';
import type { Fate, Odds } from '../../shared-analysis/report.js';
import {
  ABOUT_LOSSES,
  aboutFates,
  chanceIn,
  fateLabel,
  lengthBins,
  meanRounds,
  scoreIn,
  winLabel,
} from '../../shared-analysis/wording.js';
import type { JobResult } from '../jobs/jobs.js';
import { LossTable } from '../ui/losses.js';
import { Shield } from '../ui/shield.js';
import { HeatTable, Method, tint } from './figures.js';

export function OddsReport({ input: scenario, output: odds }: JobResult<'odds'>): VNode {
  const undecided = odds.draw + odds.stalemate;
  return (
    <>
      <div class="win-chances">
        {SIDES.map((side) => (
          <p key={side} class={`side-${side}`}>
            <Shield name={scenario.sides[side].name} side={side} />
            <b>{chanceIn(odds, side === 0 ? odds.first : odds.second, 1)}</b>
            <span>{winLabel(scenario.sides[side].name)}</span>
          </p>
        ))}
      </div>
      <div class="tug" aria-hidden="true">
        <i class="side-0" style={{ width: `${100 * odds.first}%` }} />
        <i style={{ width: `${100 * undecided}%` }} />
        <i class="side-1" style={{ width: `${100 * odds.second}%` }} />
      </div>
      <dl class="columns fit headline">
        {[
          ['Draw', chanceIn(odds, odds.draw, 1)],
          ['Stalemate', chanceIn(odds, odds.stalemate, 1)],
          ['Score', scoreIn(odds, 4)],
          ['Mean rounds', odds.rounds === null ? 'May not end' : meanRounds(odds.rounds)],
        ].map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <LossTable odds={odds} sides={scenario.sides} />
      <Method of={odds}>
        {describeTactics(scenario)} The score is the first side’s chance of winning, plus half that of a draw
        or a stalemate. {odds.sides && ABOUT_LOSSES}
      </Method>
      <Lengths odds={odds} />
      {odds.fighters && <Fates odds={odds} fates={odds.fighters} />}
    </>
  );
}

function Lengths({ odds }: { odds: Odds }): VNode | null {
  const bins = odds.lengths ? lengthBins(odds.lengths) : [];
  if (bins.length === 0) return null;
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  return (
    <>
      <h3 class="ruled">How many rounds it lasts</h3>
      <dl class="histogram">
        {bins.map(({ label, chance }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd style={{ '--share': chance / tallest }}>{chanceIn(odds, chance, 1)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Fates({ odds, fates }: { odds: Odds; fates: readonly Fate[] }): VNode {
  const rows = fates.map((fate) => ({
    name: fateLabel(fate),
    cells: fate.health.map(({ chance }) => ({
      text: chance === 0 ? '–' : chanceIn(odds, chance, 1),
      tint: tint(fate.side === 0 ? 'gules' : 'azure', 55 * chance),
    })),
  }));
  return (
    <>
      <h3 class="ruled">How each fighter ends</h3>
      <HeatTable
        label="How each fighter ends"
        down="Fighter"
        across="Health at the end"
        columns={fates[0].health.map(({ level }) => capitalised(level))}
        rows={rows}
      />
      {aboutFates(fates) && <p class="method">{aboutFates(fates)}</p>}
    </>
  );
}
