import type { VNode } from 'preact';
import { POST_LIMITS } from '../../../table-service/post-limits.js';
import { FieldError } from '../../ui/faults.js';
import { NumberField, SelectField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { duration } from '../../ui/times.js';
import { Act } from '../act.js';
import { useTable } from '../context.js';
import { usePostForm } from './post-form.js';

const MINUTES = { minutes: 1, hours: 60, days: 1_440 } as const;
type Unit = keyof typeof MINUTES;
const UNITS = Object.keys(MINUTES) as Unit[];
const MOST = 9_999;
const HOUR_MS = 3_600_000;

export function Deadline(): VNode {
  const { view, screens } = useTable();
  const rule = view.post.deadline;
  const form = screens.deadline;
  const minutes = Math.max(1, Math.round((rule?.hours ?? 48) * 60));
  const savedUnit = UNITS.findLast((each) => minutes % MINUTES[each] === 0) ?? 'minutes';
  const { values, bind, submit } = usePostForm('deadline', {
    unit: savedUnit,
    allowed: (minutes / MINUTES[savedUnit]) as number | null,
    reminder: rule?.reminderHours ?? null,
    fallback: rule?.fallback ?? view.fallbacks[0].name,
  });
  const { unit, allowed, reminder, fallback } = values;

  async function save(): Promise<void> {
    const hours = (Number(allowed) * MINUTES[unit]) / 60;
    if (hours > POST_LIMITS.hours) throw new FieldError('allowed', 'Allow a year at the most.');
    if (reminder !== null && reminder >= hours)
      throw new FieldError(
        'reminder',
        `The reminder must fall within the time allowed, which is ${duration(hours * HOUR_MS)}.`,
      );
    await submit(
      { deadline: { hours, fallback, reminderHours: reminder ?? undefined } },
      'The deadline is set.',
    );
  }

  return (
    <Form
      verb="Set the deadline"
      onSubmit={save}
      also={rule && <Act command={{ type: 'post', post: { deadline: null } }}>Remove it</Act>}
    >
      <div class="pair">
        <NumberField
          label={`Time for each ${form.period}`}
          required
          min={1}
          max={MOST}
          {...bind('allowed')}
        />
        <SelectField
          label="Unit"
          options={UNITS.map((value) => ({ value, label: value }))}
          {...bind('unit')}
        />
      </div>
      <div class="pair wordy">
        <SelectField
          label="If it is missed"
          hint={form.hint}
          options={view.fallbacks.map(({ name, label }) => ({ value: name, label }))}
          {...bind('fallback')}
        />
        <NumberField
          label="Remind, hours before"
          hint="On Discord. Blank: with a quarter of the time left. 0: never."
          min={0}
          max={MOST}
          fractions
          {...bind('reminder')}
        />
      </div>
    </Form>
  );
}
