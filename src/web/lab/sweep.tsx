import type { VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { type Axis, parseAxis, pointsOf } from '../../analysis/sweep.js';
import type { Scenario } from '../../scenario/scenario.js';
import { binder, type Editing, SelectField, TextField } from '../ui/fields.js';
import { messageOf } from '../ui/hooks.js';
import { useKept } from '../ui/kept.js';
import { Problem } from '../ui/notice.js';
import { type Variable, variablesOf } from './axes.js';
import { Computed } from './computed.js';
import { REMOVED } from './follow.js';
import { type Question, QuestionContext } from './question.js';
import { SweepReport } from './sweep-report.js';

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
  const { x = `${variables[0].path}=${variables[0].values}`, y } = question;
  // Once it is on show, the first suggestion is a choice like any other, and doesn't drift with the scenario.
  useEffect(() => {
    if (!question.x) change({ x });
  }, [question.x]);
  const axes = axesIn(y ? [x, y] : [x]);
  const bind = binder<Question>({ x, y }, change);
  return (
    <>
      <AxisFields label="Vary" valuesLabel="Over" variables={variables} {...bind('x')} />
      <AxisFields label="And also" valuesLabel="Also over" optional variables={variables} {...bind('y')} />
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
  const [typedFor, keepTyped] = useKept<Record<string, string>>(`sweep-${label}`, {});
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
