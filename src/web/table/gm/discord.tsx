import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DISCORD_ID } from '../../../table-service/post-limits.js';
import { hasCode, type PostChanges } from '../../service/service.js';
import { useSite } from '../../shell/site.js';
import { FieldError } from '../../ui/faults.js';
import { SelectField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { useTable } from '../context.js';
import { ChannelFault } from './channel-fault.js';
import { usePostForm } from './post-form.js';

const NOT_AN_ID = 'This is not a Discord id. An id is a number of 17 to 20 digits, not a user name.';

/** Discord shows an id as `<@123>` to someone who types a backslash before a mention. */
function idIn(typed: string): string {
  return typed.trim().replace(/^<@!?(\d+)>$/, '$1');
}

export function Discord(): VNode {
  const { facts } = useSite();
  const { view } = useTable();
  const inUse = view.notices?.channel ?? null;
  const { values, bind, edit, submit } = usePostForm('discord', {
    channel: inUse,
    ids: view.notices?.discordIds ?? {},
  });
  const { channel, ids } = values;
  // The code is a secret, so it is not kept.
  const [code, setCode] = useState('');
  const channels = [...new Set([...facts.channels, ...(inUse === null ? [] : [inUse])])];
  if (channels.length === 0) {
    return (
      <p class="faint">
        This server has no Discord channel. Whoever runs it can add one, and give you its code.
      </p>
    );
  }
  const people = [...view.seats.map(({ name }, seat) => [`${seat}`, name]), ['gm', 'the GM']];

  async function save(): Promise<void> {
    const given = people.map(([who]) => [who, idIn(ids[who] ?? '')]).filter(([, id]) => id);
    const faults = given
      .filter(([, id]) => !DISCORD_ID.test(id))
      .map(([who]) => ({ path: ['ids', who], message: NOT_AN_ID }));
    if (channel !== null && faults.length > 0) throw Object.assign(new Error(NOT_AN_ID), { faults });
    const post: PostChanges =
      channel === null
        ? { channel }
        : {
            discordIds: Object.fromEntries(given),
            ...(channel !== inUse && { channel: { name: channel, code } }),
          };
    await submit(post, 'The notices are saved.').catch((error) => {
      if (!hasCode(error, 'forbidden')) throw error;
      throw new FieldError('code', error.message);
    });
  }

  return (
    <Form verb="Save the notices" onSubmit={save}>
      <ChannelFault />
      <div class="pair">
        <SelectField<string | null>
          label="Channel"
          hint="It hears of each reveal or turn, and never a secret."
          options={[{ value: null, label: 'None' }, ...channels.map((value) => ({ value, label: value }))]}
          {...bind('channel')}
        />
        {channel !== null && channel !== inUse && (
          <TextField
            label="Its code"
            hint="From whoever runs the server."
            secret
            at="code"
            maxLength={200}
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
                at={['ids', who]}
                onChange={(id) => edit({ ids: { ...ids, [who]: id } })}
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
