import type { VNode } from 'preact';
import type { Answer } from '../../../analysis/tune/answer.js';
import type { GoalReport } from '../../../analysis/tune/check.js';
import { describeFigure, describeHow, describeRange } from '../../../analysis/tune/figure-text.js';
import { describeExtent, describeFound, describeMisses } from '../../../analysis/tune/result-text.js';
import { grouped } from '../../../core/words.js';
import { describeParties } from '../../../figures/wording.js';
import { same } from '../../../input/source.js';
import type { Goals } from '../../../scenario/goals/goals.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { withRules } from '../../setup/draft.js';
import { asYaml, writtenRules } from '../../setup/written.js';
import { Button } from '../../ui/button.js';
import { download } from '../../ui/files.js';
import { Problem } from '../../ui/notice.js';
import { useLabGoals } from './context.js';
import { measureLabel } from './measures.js';
import { pinnedFrom } from './pinned.js';

/** Past this many, an answer's figures start folded. */
const MOST_OPEN = 8;

interface AnswerProps {
  readonly goals: Goals;
  readonly answer: Answer;
  /** It isn't known until the search ends. */
  readonly before?: readonly GoalReport[];
  readonly present: Scenario;
}

function Figures({ goals, answer, before }: Omit<AnswerProps, 'present'>): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may be wider than a phone, and a keyboard must scroll it
    <div class="scrolls" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col">Wanted</th>
            {before && <th scope="col">Before</th>}
            <th scope="col">After</th>
          </tr>
        </thead>
        {answer.goals.map((report, goal) => (
          <tbody key={goal}>
            <tr>
              <th scope="rowgroup" colSpan={before ? 4 : 3} class="wraps">
                {report.title} <small>({describeHow(report, before?.[goal])})</small>
              </th>
            </tr>
            {report.want.map((each, index) => (
              <tr key={each.measure}>
                <th scope="row">{measureLabel(each.measure, goals.goals[goal].scenario)}</th>
                <td>{describeRange(each.measure, each)}</td>
                {before && <td>{describeFigure(before[goal].want[index])}</td>}
                <td>
                  {describeFigure(each)}
                  {!each.met && <b> {report.unsure ? 'unsure' : 'missed'}</b>}
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function AnswerCard({ present, open, ...shown }: AnswerProps & { open: boolean }): VNode {
  const { draft, pinned, pin } = useLabGoals();
  const { goals, answer } = shown;
  // Only a search with its own list of changes can touch the sides.
  const pinnedWith = (set: readonly string[]) => (goals.vary ? pinnedFrom(goals, set) : pinned);
  const changed = pinnedWith(answer.changes.map(({ set }) => set));
  const isAdopted = same(present.rules, answer.rules) && same(pinned.goals, changed.goals);
  function take(adopting: boolean): void {
    draft.onChange(withRules(draft.value, adopting ? answer.rules : goals.goals[0].scenario.rules));
    pin(adopting ? changed : pinnedWith([]));
  }
  const count = answer.goals.reduce((sum, { want }) => sum + want.length, 0);
  return (
    <li class="stack tight goal-answer">
      <p class="wraps">
        <b>{answer.text}</b>
      </p>
      {answer.changes.length > 0 && (
        <div class="row">
          <Button
            class={isAdopted ? 'small' : 'small primary'}
            icon={isAdopted ? 'undo' : 'check'}
            onClick={() => take(!isAdopted)}
          >
            {isAdopted ? 'Adopted. Take it back' : 'Adopt'}
          </Button>
          <Button
            class="small"
            icon="download"
            onClick={() => download('rules.yaml', asYaml(writtenRules(answer.rules)), 'application/yaml')}
          >
            Rules file
          </Button>
        </div>
      )}
      <details open={open && count <= MOST_OPEN}>
        <summary>Its figures</summary>
        <Figures {...shown} />
      </details>
    </li>
  );
}

/** A search's progress and its answers, as they come. */
export function Answers({ present }: { present: Scenario }): VNode {
  const { running, found, problem, stop } = useLabGoals().search;
  const goals = (running ?? found)?.goals;
  const isOurs = goals?.goals[0].scenario.system === present.system;
  const result = isOurs ? found?.result : undefined;
  const answers = result?.nearest ? [result.nearest] : isOurs ? ((running ?? result)?.answers ?? []) : [];
  const { stage = 'Searching', done = 0 } = running?.progress ?? {};
  return (
    <section class="stack" aria-label="Answers">
      <Problem>{problem}</Problem>
      {running && (
        <div class="job">
          <p>
            {stage}
            {running.size === undefined ? '…' : `: ${grouped(done)} of ${grouped(running.size)} candidates`}
            <progress aria-label={stage} max={running.size ?? 1} value={done} />
          </p>
          <Button class="small" onClick={stop}>
            Stop
          </Button>
        </div>
      )}
      <div role="status" class="wraps">
        {result && (
          <p>
            <b>{describeFound(result)}</b> {result.conflict?.text}{' '}
            {result.nearest && describeMisses(result.nearest)}
          </p>
        )}
      </div>
      {goals && answers.length > 0 && (
        <ol class="plain stack">
          {answers.map((answer, index) => (
            <AnswerCard
              key={answer.changes.map(({ set }) => set).join()}
              goals={goals}
              answer={answer}
              before={result?.before}
              present={present}
              open={index === 0}
            />
          ))}
        </ol>
      )}
      {result && <p class="method">{[describeExtent(result), describeParties(result.before)].join(' ')}</p>}
    </section>
  );
}
