import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { SIDES, type Side } from '../../../core/step.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { describeTactics } from '../../../scenario/title.js';
import type { Odds } from '../../../shared-analysis/report.js';
import { chanceIn, describeMethod, LOSS_LABELS } from '../../../shared-analysis/wording.js';
import type { SkirmishScenario } from '../../../systems/skirmish/setup.js';
import { useJobs } from '../../jobs/use-job.js';
import { check } from '../draft.js';

interface Figures {
  readonly scenario: Scenario;
  readonly odds: Odds;
  /** Without the entry that is open, or else without any. */
  readonly baseline: Odds | null;
  readonly estimated: boolean;
  readonly lacking: string;
}

interface RuleOddsProps {
  /** The last that were worked out. */
  readonly figures: Figures | null;
  /** Why they are not those of the draft as it stands. */
  readonly stale: string | null;
}

/** What the odds are compared with. */
interface Comparison {
  /** "this rule", or "any modifier". */
  readonly lacking: string;
  baseline(fight: SkirmishScenario): SkirmishScenario;
}

/** Works out the draft's odds and those to compare them with. Given no comparison, it does nothing. */
export function useRuleOdds(draft: SkirmishScenario, comparison: Comparison | null): RuleOddsProps {
  const scenario = comparison && (check(draft).scenario as SkirmishScenario | null);
  const jobs = useJobs('odds', scenario ? [scenario, comparison.baseline(scenario)] : []);
  const latest = useRef<Figures | null>(null);
  if (!scenario)
    return { figures: latest.current, stale: 'The odds will follow once the form has no fault.' };
  const problem = jobs.find((job) => job.problem)?.problem;
  if (problem) return { figures: null, stale: problem };
  const [own, baseline] = jobs.map(({ result }) => result);
  if (!own) return { figures: latest.current, stale: 'Working out the odds…' };
  const estimated = jobs.some(({ working }) => working);
  latest.current = {
    scenario: own.input,
    odds: own.output,
    baseline: baseline?.output ?? null,
    estimated,
    lacking: comparison.lacking,
  };
  return { figures: latest.current, stale: null };
}

const COLUMNS: Record<string, (odds: Odds, side: Side) => number | undefined> = {
  Wins: (odds, side) => (side === 0 ? odds.first : odds.second),
  [LOSS_LABELS.anyOut]: (odds, side) => odds.sides?.[side].anyOut,
  [LOSS_LABELS.anyDead]: (odds, side) => odds.sides?.[side].anyDead,
};

export function RuleOdds({ figures, stale }: RuleOddsProps): VNode {
  return (
    <div class="rule-odds">
      {figures && <OddsTable {...figures} stale={stale !== null} />}
      <small role="status">{stale ?? (figures && describeFigures(figures))}</small>
    </div>
  );
}

function describeFigures({ scenario, odds, baseline, estimated, lacking }: Figures): string {
  const [method, other] = [odds, baseline ?? odds].map(describeMethod);
  const brackets = `In brackets is the chance without ${lacking}.`;
  // Warnings stand beside what they are about.
  const warned = check(scenario).warnings.map(({ message }) => message);
  const notes = odds.notes.map(({ text }) => text).filter((text) => !warned.includes(text));
  const methods = method === other ? [brackets, method] : [method, brackets, other];
  return [
    ...(estimated ? ['This is a first estimate.'] : []),
    ...methods,
    describeTactics(scenario),
    ...notes,
  ].join(' ');
}

function OddsTable({ scenario, odds, baseline, stale }: Figures & { stale: boolean }): VNode {
  function chance(of: Odds, side: Side, column: string): string {
    const figure = COLUMNS[column](of, side);
    return figure === undefined ? '–' : chanceIn(of, figure, 1);
  }
  return (
    <table aria-label="The odds" inert={stale}>
      <thead>
        <tr>
          <td />
          {Object.keys(COLUMNS).map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side} class={`side-${side}`}>
            <th scope="row">{scenario.sides[side].name}</th>
            {Object.keys(COLUMNS).map((column) => (
              <td key={column}>
                <b>{chance(odds, side, column)}</b>{' '}
                <small>({baseline ? chance(baseline, side, column) : '…'})</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
