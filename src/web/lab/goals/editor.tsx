import type { VNode } from 'preact';
import { describeFigure, describeHow, isPercentage } from '../../../analysis/tune/figure-text.js';
import { LIMITS } from '../../../core/limits.js';
import { same } from '../../../parsing/source.js';
import type { Want } from '../../../scenario/goals/goals.js';
import { isFraction } from '../../../scenario/goals/measures.js';
import { tidy } from '../../../scenario/goals/range.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { LONGEST_LISTED } from '../../../shared-analysis/report.js';
import { Button, IconButton } from '../../ui/button.js';
import { type Editing, NumberField, SelectField, TextField } from '../../ui/fields.js';
import { Problem } from '../../ui/notice.js';
import type { GoalCheck } from './checks.js';
import { useLabGoals } from './context.js';
import { ENDS_BY, measureLabel, offeredMeasures } from './measures.js';
import { draftOf, type PinnedGoal, scenarioOf, sidesOf, USUAL_WANT } from './pinned.js';
import { StandingBadge } from './standing.js';

interface WantProps extends Editing<Want> {
  readonly scenario: Scenario;
  readonly now?: string;
  readonly onRemove?: () => void;
}

function WantFields({ value: want, onChange, scenario, now, onRemove }: WantProps): VNode {
  const { measure } = want;
  const scale = isPercentage(measure) ? 100 : 1;
  const options = offeredMeasures(scenario, measure).map((value) => ({
    value,
    label: measureLabel(value, scenario),
  }));
  // A range in one unit means nothing in another.
  const measuring = (other: string): Want =>
    isPercentage(other) && isPercentage(measure)
      ? { ...want, measure: other }
      : { measure: other, low: null, high: null };
  const end = (key: 'low' | 'high', label: string): VNode => (
    <NumberField
      label={scale > 1 ? `${label} (%)` : label}
      min={0}
      max={isFraction(measure) ? scale : LIMITS.rounds}
      fractions
      value={want[key] === null ? null : tidy(want[key] * scale)}
      onChange={(typed) =>
        onChange({ ...want, [key]: typed === null || Number.isNaN(typed) ? null : tidy(typed / scale) })
      }
    />
  );
  return (
    <div class="goal-want">
      <SelectField
        label="Figure"
        hint={now && `Now ${now}.`}
        options={options}
        value={measure}
        onChange={(other) => onChange(measuring(other))}
      />
      {measure.startsWith(ENDS_BY) && (
        <NumberField
          label="Round"
          min={1}
          max={LONGEST_LISTED}
          required
          value={Number(measure.slice(ENDS_BY.length))}
          onChange={(round) => round && onChange({ ...want, measure: ENDS_BY + round })}
        />
      )}
      {end('low', 'At least')}
      {end('high', 'At most')}
      {onRemove && <IconButton icon="close" label="Remove this figure" onClick={onRemove} />}
    </div>
  );
}

interface GoalProps extends Editing<PinnedGoal> {
  readonly check: GoalCheck;
  /** The scenario in the lab's form. */
  readonly present: Scenario;
  readonly open: boolean;
  readonly onRemove: () => void;
}

export function GoalEditor({ value: goal, onChange, check, present, open, onRemove }: GoalProps): VNode {
  const { draft } = useLabGoals();
  const { want } = goal;
  const own = scenarioOf(goal, present.rules);
  const scenario = own ?? present;
  const isPresent = same(goal.sides, sidesOf(present));
  const unused = offeredMeasures(scenario, USUAL_WANT.measure).find(
    (each) => !want.some(({ measure }) => measure === each),
  );
  return (
    <details class="goal" open={open} aria-label={goal.title || 'Goal'}>
      <summary>
        <StandingBadge check={check} /> <span class="wraps">{goal.title || check.goal?.title}</span>
      </summary>
      <div class="stack tight">
        <TextField
          label="Name of the goal"
          maxLength={LIMITS.name}
          value={goal.title}
          onChange={(title) => onChange({ ...goal, title })}
        />
        {want.map((each, index) => (
          <WantFields
            key={index}
            scenario={scenario}
            now={check.report && `${describeFigure(check.report.want[index])}, ${describeHow(check.report)}`}
            value={each}
            onChange={(changed) => onChange({ ...goal, want: want.with(index, changed) })}
            onRemove={
              want.length > 1 ? () => onChange({ ...goal, want: want.toSpliced(index, 1) }) : undefined
            }
          />
        ))}
        <Problem>{check.fault}</Problem>
        <div class="row">
          {check.retry && (
            <Button class="small" onClick={check.retry}>
              Check again
            </Button>
          )}
          {unused && (
            <Button
              class="small"
              icon="plus"
              onClick={() =>
                onChange({ ...goal, want: [...want, { measure: unused, low: null, high: null }] })
              }
            >
              Another figure
            </Button>
          )}
          {!isPresent && own && (
            <Button class="small" onClick={() => draft.onChange(draftOf(goal, draft.value.rules))}>
              Show its sides
            </Button>
          )}
          {!isPresent && (
            <Button class="small" onClick={() => onChange({ ...goal, sides: sidesOf(present) })}>
              Give it the present sides
            </Button>
          )}
          <Button class="small" icon="trash" onClick={onRemove}>
            Unpin
          </Button>
        </div>
      </div>
    </details>
  );
}
