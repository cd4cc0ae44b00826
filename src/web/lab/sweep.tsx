import type { VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { type Axis, parseAxis, pointsOf } from '../../analysis/sweep.js';
import type { Scenario } from '../../scenario/scenario.js';
import { type Editing, SelectField, TextField } from '../ui/fields.js';
import { messageOf } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { useStored } from '../ui/stored.js';
import { type Variable, variablesOf } from './axes.js';
import { Computed } from './computed.js';
import { REMOVED } from './follow.js';
import { AXES, QuestionContext } from './question.js';
import { SweepReport } from './sweep-report.js';

const FIELDS = [
  { label: 'Vary', valuesLabel: 'Over' },
  { label: 'And also', valuesLabel: 'Also over' },
  { label: 'Thirdly', valuesLabel: 'Third values' },
  { label: 'Fourthly', valuesLabel: 'Fourth values' },
];

/** The axes, or why they won't do. */
function axesIn(typed: readonly string[]): Axis[] | string {
  const removed = typed
    .find((axis) => axis.startsWith(REMOVED))
    ?.split('=')[0]
    .slice(REMOVED.length);
  if (removed) return `“${removed}” is no longer in the scenario. Pick something else to vary.`;
  if (typed.some((axis) => /=\s*$/.test(axis))) return 'Give some values, such as 8..16 or off, shared.';
  try {
    const axes = typed.map(parseAxis);
    pointsOf(axes);
    return axes;
  } catch (error) {
    return messageOf(error);
  }
}

export function Sweep({ scenario }: { scenario: Scenario }): VNode {
  const [question, change] = useContext(QuestionContext);
  const variables = variablesOf(scenario);
  const { x = `${variables[0].path}=${variables[0].values}` } = question;
  // Once it is on show, the first suggestion is a choice like any other, and doesn't drift with the scenario.
  useEffect(() => {
    if (!question.x) change({ x });
  }, [question.x]);
  const typed = [x, ...AXES.slice(1).flatMap((axis) => question[axis] || [])];
  const axes = axesIn(typed);
  function put(index: number, axis: string | undefined): void {
    const next = typed.toSpliced(index, 1, ...(axis ? [axis] : []));
    change(Object.fromEntries(AXES.map((part, place) => [part, next[place]])));
  }
  return (
    <>
      {FIELDS.slice(0, typed.length + 1).map((labels, index) => (
        <AxisFields
          key={index}
          {...labels}
          optional={index > 0}
          variables={variables}
          value={typed[index]}
          onChange={(axis) => put(index, axis)}
        />
      ))}
      {typeof axes === 'string' ? (
        <Problem>{axes}</Problem>
      ) : (
        <Computed job="sweep" input={{ scenario, axes }} Figures={SweepReport} />
      )}
    </>
  );
}

interface AxisProps extends Editing<string | undefined> {
  readonly label: string;
  readonly valuesLabel: string;
  readonly optional?: boolean;
  readonly variables: readonly Variable[];
}

function AxisFields({ label, valuesLabel, optional, variables, value = '', onChange }: AxisProps): VNode {
  const [path, ...values] = value.split('=');
  const options = [
    ...(optional ? [{ value: '', label: 'Nothing else' }] : []),
    ...variables.map((variable) => ({ value: variable.path, label: variable.label })),
    ...(path && !variables.some((variable) => variable.path === path) ? [{ value: path, label: path }] : []),
  ];
  // By label, since a path's numbers can shift.
  const [typedFor, keepTyped] = useStored<Record<string, string>>(`sweep-${label}`, {}, 'history');
  const labelOf = (of: string): string => options.find((option) => option.value === of)?.label ?? of;
  function choose(picked: string): void {
    const suggested = variables.find((variable) => variable.path === picked)?.values;
    onChange(picked ? `${picked}=${typedFor[labelOf(picked)] ?? suggested}` : undefined);
  }
  function type(typed: string): void {
    keepTyped({ ...typedFor, [labelOf(path)]: typed });
    onChange(`${path}=${typed}`);
  }
  return (
    <div class="sweep-axis">
      <SelectField label={label} options={options} value={path} onChange={choose} />
      {path && (
        <TextField
          label={valuesLabel}
          placeholder="8..16, or a, b, c"
          value={values.join('=')}
          onChange={type}
        />
      )}
    </div>
  );
}
