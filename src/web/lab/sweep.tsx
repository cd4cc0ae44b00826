import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Axis, parseAxis, pointsOf } from '../../analysis/sweep.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Editing } from '../setup/inputs.js';
import { SelectField, TextField } from '../ui/fields.js';
import { messageOf } from '../ui/hooks.js';
import { useKept } from '../ui/kept.js';
import { Problem } from '../ui/notice.js';
import { type Variable, variablesOf } from './axes.js';
import { Computed } from './computed.js';
import { REMOVED } from './follow.js';
import { SweepReport } from './sweep-report.js';

/** Each is PATH=VALUES, as `tiltyard sweep --vary` takes it. */
export interface Varied {
  readonly x?: string;
  readonly y?: string;
}

export function Sweep({ scenario, value, onChange }: Editing<Varied> & { scenario: Scenario }): VNode {
  const variables = variablesOf(scenario);
  const { x = `${variables[0].path}=${variables[0].values}`, y } = value;
  // Once it is on show, the first suggestion is a choice like any other, and doesn't drift with the scenario.
  useEffect(() => {
    if (!value.x) onChange({ x, y });
  }, [value.x]);
  let axes: Axis[] = [];
  let problem: string | null = null;
  try {
    const removed = [x, y]
      .find((axis) => axis?.startsWith(REMOVED))
      ?.split('=')[0]
      .slice(REMOVED.length);
    if (removed) throw new Error(`“${removed}” is no longer in the scenario. Pick something else to vary.`);
    if ([x, y].some((axis) => /=\s*$/.test(axis ?? '')))
      throw new Error('Give some values, such as 8..16 or off, shared.');
    axes = (y ? [x, y] : [x]).map(parseAxis);
    pointsOf(axes);
  } catch (error) {
    problem = messageOf(error);
  }
  return (
    <>
      <AxisFields
        label="Vary"
        valuesLabel="Over"
        variables={variables}
        value={x}
        onChange={(axis) => onChange({ x: axis, y })}
      />
      <AxisFields
        label="And also"
        valuesLabel="Also over"
        optional
        variables={variables}
        value={y}
        onChange={(axis) => onChange({ x, y: axis })}
      />
      {problem ? (
        <Problem>{problem}</Problem>
      ) : (
        <Computed job="sweep" input={{ scenario, axes }}>
          {(attempts, order) => <SweepReport {...order} attempts={attempts} />}
        </Computed>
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
