import type { Answer } from '../../analysis/tune/answer.js';
import type { GoalReport } from '../../analysis/tune/check.js';
import { describeFigure, describeRange } from '../../analysis/tune/figure-text.js';
import type { TuneResult } from '../../analysis/tune/tune.js';
import { counted, grouped, listed } from '../../core/words.js';
import { describeParties } from '../../figures/wording.js';
import type { Goals } from '../../scenario/goals/goals.js';
import { columns, paragraphs } from '../layout.js';
import { wrapped } from '../wrap.js';

function methodOf({ method, games, seed, workingCap, capSettled }: GoalReport): string {
  if (method === null) return 'too large to solve';
  const played = games === undefined ? '' : `, ${grouped(games)} games, seed ${seed}`;
  const cap =
    workingCap === undefined ? '' : `, ${capSettled ? 'working' : 'unsettled at'} cap ${workingCap}`;
  return method + played + cap;
}

/** Each goal has a line of its own above its figures, so that a long title doesn't widen the table. */
function figuresTable({ changes, goals }: Answer, before: readonly GoalReport[]): string[] {
  const changed = changes.length > 0;
  const rows = goals.flatMap(({ want, unsure }, goal) =>
    want.map((each, index) => [
      `  ${each.measure}`,
      describeRange(each.measure, each),
      ...(changed ? [describeFigure(before[goal].want[index])] : []),
      describeFigure(each),
      each.met ? '' : unsure ? 'unsure' : 'missed',
    ]),
  );
  const [heading, ...lines] = columns(
    [['', 'wanted', ...(changed ? ['before', 'after'] : ['now'])], ...rows],
    changed ? 'llrrl' : 'llrl',
  );
  const body = goals.flatMap((report, goal) => {
    const [was, is] = [methodOf(before[goal]), methodOf(report)];
    const title = `  ${report.title} [${was === is ? is : `${was}; then ${is}`}]`;
    return [wrapped(title), ...lines.splice(0, report.want.length)];
  });
  return [heading, ...body];
}

/** As a shell takes it. */
function asFlag(set: string): string {
  return `--set ${/^[\w.=-]+$/.test(set) ? set : `'${set.replaceAll("'", `'\\''`)}'`}`;
}

function answerLines(label: string, answer: Answer, before: readonly GoalReport[]): string[] {
  const flags = answer.changes.map(({ set }) => `  ${asFlag(set)}`);
  return [wrapped(`${label} ${answer.text}`), ...flags, ...figuresTable(answer, before)];
}

export function tuneText({ title }: Goals, result: TuneResult): string {
  const { size, tried, complete, before, answers, nearest, conflict, notes } = result;
  const holds = answers[0]?.changes.length === 0;
  const found = holds
    ? 'The goals hold already.'
    : answers.length > 0
      ? `${counted(answers.length, 'answer')}, the simplest first.`
      : complete
        ? 'No candidate meets every goal.'
        : 'No answer was found.';
  const rest = tried < size ? ' The rest could only add to these answers, or rank below them.' : '';
  const extent = complete
    ? [`The search is complete: it tried ${grouped(tried)} of ${grouped(size)} candidates.${rest}`]
    : ['The search is not complete.', ...notes.map(({ text }) => text)];
  const misses = nearest?.misses.map((goal) => `“${goal}”`) ?? [];
  const missed = misses.length > 3 ? counted(misses.length, 'goal') : listed(misses);
  return paragraphs(
    [title, found, conflict?.text].flatMap((line) => (line ? [wrapped(line, 0)] : [])),
    ...answers.map((answer, index) => answerLines(`${index + 1}.`, answer, before)),
    nearest ? answerLines(`The nearest, which misses ${missed}:`, nearest, before) : [],
    [holds ? '' : extent.join(' '), describeParties(before)].filter(Boolean).map((line) => wrapped(line, 0)),
  );
}
