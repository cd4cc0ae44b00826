import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { actionTitle } from '../../../wager/wording.js';
import { NumberField, SelectField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { toast } from '../../ui/toast.js';
import { Act } from '../act.js';
import { useTable } from '../context.js';

const MINUTES = { minutes: 1, hours: 60, days: 1_440 } as const;
type Unit = keyof typeof MINUTES;
const UNITS = Object.keys(MINUTES) as Unit[];
const MOST = 9_999;

export function Deadline(): VNode {
  const { view, send } = useTable();
  const rule = view.post.deadline;
  const fallbacks = view.system === 'wager' ? Object.keys(view.rules.actions) : ['focus', 'spread', 'pass'];
  const minutes = Math.max(1, Math.round((rule?.hours ?? 48) * 60));
  const [unit, setUnit] = useState<Unit>(
    UNITS.findLast((each) => minutes % MINUTES[each] === 0) ?? 'minutes',
  );
  const [allowed, setAllowed] = useState<number | null>(minutes / MINUTES[unit]);
  const [reminder, setReminder] = useState<number | null>(rule?.reminderHours ?? null);
  const [fallback, setFallback] = useState(
    rule?.fallback ?? (fallbacks.includes('defend') ? 'defend' : fallbacks[0]),
  );

  async function save(): Promise<void> {
    const hours = (Number(allowed) * MINUTES[unit]) / 60;
    await send({
      type: 'post',
      post: { deadline: { hours, fallback, reminderHours: reminder ?? undefined } },
    });
    toast('The deadline is set.');
  }

  return (
    <Form
      verb="Set the deadline"
      onSubmit={save}
      also={rule && <Act command={{ type: 'post', post: { deadline: null } }}>Remove it</Act>}
    >
      <div class="pair">
        <NumberField
          label={`Time for each ${view.system === 'wager' ? 'round' : 'turn'}`}
          required
          min={1}
          max={MOST}
          value={allowed}
          onChange={setAllowed}
        />
        <SelectField
          label="Unit"
          options={UNITS.map((value) => ({ value, label: value }))}
          value={unit}
          onChange={setUnit}
        />
      </div>
      <div class="pair wordy">
        <SelectField
          label="If it is missed"
          hint={
            view.system === 'wager'
              ? 'With the least bet. Everyone is told beforehand.'
              : 'Everyone is told beforehand.'
          }
          options={fallbacks.map((value) => ({ value, label: actionTitle(value) }))}
          value={fallback}
          onChange={setFallback}
        />
        <NumberField
          label="Remind, hours before"
          hint="On Discord. Blank: with a quarter of the time left. 0: never."
          min={0}
          max={MOST}
          fractions
          value={reminder}
          onChange={setReminder}
        />
      </div>
    </Form>
  );
}
