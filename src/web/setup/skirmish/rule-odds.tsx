import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SIDES, type Side } from '../../../core/step.js';
import type { Odds } from '../../../figures/report.js';
import { chanceIn, describeMethod, LOSS_LABELS } from '../../../figures/wording.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { describeTactics } from '../../../scenario/title.js';
import type { SkirmishScenario } from '../../../systems/skirmish/setup.js';
import type { OnEstimate } from '../../lab/estimate.js';
import { JobRunner, SETTLE_MS } from '../../lab/job-runner.js';
import { messageOf } from '../../ui/hooks.js';
import { check } from '../draft.js';
import { without } from '../inputs.js';

interface Figures {
  readonly scenario: Scenario;
  readonly odds: Odds;
  /** Without the rule that is open, or else without any. Null while `odds` are an estimate to be going on with. */
  readonly baseline: Odds | null;
  readonly rule: string | null;
}

interface RuleOddsProps {
  /** The last that were worked out. */
  readonly figures: Figures | null;
  /** Why they are not those of the draft as it stands. */
  readonly stale: string | null;
}

/** Works out the draft's odds with and without a rule, in the lab's worker, for as long as they are `wanted`. */
export function useRuleOdds(draft: SkirmishScenario, rule: string | null, wanted: boolean): RuleOddsProps {
  const [runner] = useState(() => new JobRunner());
  const [answer, setAnswer] = useState<{ key: string; figures: Figures | null; problem?: string }>();
  const scenario = wanted ? (check(draft).scenario as SkirmishScenario | null) : null;
  const key = JSON.stringify([scenario, rule]);
  useEffect(() => () => runner.close(), []);
  useEffect(() => {
    if (!scenario) return;
    let current = true;
    async function oddsOf(fight: Scenario, onEstimate: OnEstimate = () => {}): Promise<Odds> {
      const known = JSON.stringify(fight);
      return (runner.answers.get(known) ??
        (await runner.run(known, 'odds', fight, () => {}, onEstimate))) as Odds;
    }
    const { rules } = scenario;
    const modifiers = rule === null ? {} : without(rules.modifiers ?? {}, rule);
    const timer = setTimeout(async () => {
      try {
        const odds = await oddsOf(scenario, ({ input, output }) => {
          if (current)
            setAnswer({ key, figures: { scenario: input, odds: output as Odds, baseline: null, rule } });
        });
        const baseline = current && (await oddsOf({ ...scenario, rules: { ...rules, modifiers } }));
        if (current && baseline) setAnswer({ key, figures: { scenario, odds, baseline, rule } });
      } catch (error) {
        if (current) setAnswer({ key, figures: null, problem: messageOf(error) });
      }
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
      runner.cancel();
    };
  }, [key]);
  const figures = answer?.figures ?? null;
  if (!scenario) return { figures, stale: 'The odds will follow once the form has no fault.' };
  return { figures, stale: answer?.key === key ? (answer.problem ?? null) : 'Working out the odds…' };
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

function describeFigures({ scenario, odds, baseline, rule }: Figures): string {
  const [method, other] = [odds, baseline ?? odds].map(describeMethod);
  const brackets = baseline
    ? `In brackets is the chance without ${rule === null ? 'any modifier' : 'this rule'}.`
    : 'This is a first estimate.';
  // Warnings stand beside what they are about.
  const warned = check(scenario).warnings.map(({ message }) => message);
  const notes = odds.notes.map(({ text }) => text).filter((text) => !warned.includes(text));
  const methods = method === other ? [brackets, method] : [method, brackets, other];
  return [...methods, describeTactics(scenario), ...notes].join(' ');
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
