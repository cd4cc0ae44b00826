import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PostChanges } from '../../service/service.js';
import { useSite } from '../../shell/site.js';
import { SelectField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { toast } from '../../ui/toast.js';
import { useTable } from '../context.js';

export function Discord(): VNode {
  const { facts } = useSite();
  const { view, send } = useTable();
  const inUse = view.notices?.channel ?? null;
  const [channel, setChannel] = useState(inUse);
  const [code, setCode] = useState('');
  const [ids, setIds] = useState(view.notices?.discordIds ?? {});
  if (facts.channels.length === 0) {
    return (
      <p class="faint">
        This server has no Discord channel. Whoever runs it can add one, and give you its code.
      </p>
    );
  }

  async function save(): Promise<void> {
    const given = Object.entries(ids)
      .map(([who, id]) => [who, id.trim()])
      .filter(([, id]) => id);
    const moved: PostChanges =
      channel === inUse ? {} : { channel: channel === null ? null : { name: channel, code: code.trim() } };
    await send({ type: 'post', post: { ...moved, discordIds: Object.fromEntries(given) } });
    toast('The notices are saved.');
  }

  const people = [...view.seats.map(({ name }, seat) => [`${seat}`, name]), ['gm', 'the GM']];
  return (
    <Form verb="Save the notices" onSubmit={save}>
      <div class="pair">
        <SelectField<string | null>
          label="Channel"
          hint="It hears of each reveal or turn, and never a secret."
          options={[
            { value: null, label: 'None' },
            ...facts.channels.map((value) => ({ value, label: value })),
          ]}
          value={channel}
          onChange={setChannel}
        />
        {channel !== null && channel !== inUse && (
          <TextField
            label="Its code"
            hint="From whoever runs the server."
            secret
            required
            value={code}
            onChange={setCode}
          />
        )}
      </div>
      {channel !== null && (
        <>
          <div class="pair wordy">
            {people.map(([who, name]) => (
              <TextField
                key={who}
                label={`Discord id of ${name}`}
                value={ids[who] ?? ''}
                onChange={(id) => setIds({ ...ids, [who]: id })}
              />
            ))}
          </div>
          <small>
            Whoever is due is mentioned. An id is the long number from Copy User ID, in Discord’s developer
            mode.
          </small>
        </>
      )}
    </Form>
  );
}
