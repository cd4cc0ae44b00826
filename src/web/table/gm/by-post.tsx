import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { POST_LIMITS } from '../../../table-service/post-limits.js';
import { useSite } from '../../shell/site.js';
import { Dialog } from '../../ui/dialog.js';
import { FieldError } from '../../ui/faults.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { useTable } from '../context.js';
import { Deadline } from './deadline.js';
import { Discord } from './discord.js';
import { usePostForm } from './post-form.js';

export function ByPost({ onClose }: { onClose: () => void }): VNode {
  const { facts } = useSite();
  const { screens } = useTable();
  return (
    <Dialog title="Play by post" onClose={onClose}>
      <p class="faint">
        For a conflict that lasts days or weeks. Each player sees what has happened since their last visit.
      </p>
      {screens.PostSettings && <screens.PostSettings />}
      {facts.kind === 'server' ? (
        <>
          <h3 class="ruled">Deadline</h3>
          <Deadline />
          <h3 class="ruled">Discord</h3>
          <Discord />
        </>
      ) : (
        <p class="notice">Deadlines and Discord notices need a server.</p>
      )}
      <h3 class="ruled">Round labels</h3>
      <Labels />
    </Dialog>
  );
}

function Labels(): VNode {
  const { view } = useTable();
  const { calendar, labels } = view.post;
  const [openedIn] = useState(view.round);
  const { values, bind, edit, submit } = usePostForm('labels', {
    word: calendar?.word ?? '',
    from: (calendar?.from ?? 1) as number | null,
    // The round may turn while the GM types, so a name is kept with the round that it was typed for.
    named: { round: openedIn, label: labels[openedIn] ?? '' },
  });
  const { word, from } = values;
  const { round, label } = values.named;
  async function save(): Promise<void> {
    const all = Object.entries<string>({ ...labels, [round]: label.trim() }).filter(([, text]) => text);
    if (all.length > POST_LIMITS.labels)
      throw new FieldError('label', `Only ${POST_LIMITS.labels} rounds can have names of their own.`);
    const post = {
      calendar: word.trim() ? { word, from: from ?? 1 } : null,
      labels: Object.fromEntries(all),
    };
    await submit(post, 'The labels are saved.');
  }
  return (
    <Form verb="Save the labels" onSubmit={save}>
      <div class="pair">
        <TextField
          label="Each round is a"
          placeholder="week"
          maxLength={POST_LIMITS.labelLength}
          {...bind('word')}
        />
        <NumberField label="Counting from" min={0} max={1_000_000} placeholder="1" {...bind('from')} />
      </div>
      <TextField
        label={`A name for round ${round} alone`}
        placeholder="The midwinter feast"
        maxLength={POST_LIMITS.labelLength}
        value={label}
        at="label"
        onChange={(label) => edit({ named: { round, label } })}
      />
    </Form>
  );
}
