import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useSite } from '../../shell/site.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberField, Switch, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { toast } from '../../ui/toast.js';
import { useTable } from '../context.js';
import { Deadline } from './deadline.js';
import { Discord } from './discord.js';

const LONGEST_LABEL = 60;

export function ByPost({ onClose }: { onClose: () => void }): VNode {
  const { facts } = useSite();
  const { view, attempt } = useTable();
  return (
    <Dialog title="Play by post" onClose={onClose}>
      <p class="faint">
        For a conflict that lasts days or weeks. Each player sees what has happened since their last visit.
      </p>
      {view.system === 'wager' && (
        <Switch
          label="Give the bonus before bets"
          hint="Each round waits for you to read the narration and open the bets. Players need a second visit."
          value={view.post.bonusFirst}
          onChange={(bonusFirst) => attempt({ type: 'post', post: { bonusFirst } })}
        />
      )}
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
  const { view, send } = useTable();
  const { calendar, labels } = view.post;
  // The round may turn while the GM types.
  const [round] = useState(view.round);
  const [word, setWord] = useState(calendar?.word ?? '');
  const [from, setFrom] = useState<number | null>(calendar?.from ?? 1);
  const [label, setLabel] = useState(labels[round] ?? '');
  async function save(): Promise<void> {
    const all = Object.entries<string>({ ...labels, [round]: label.trim() }).filter(([, text]) => text);
    await send({
      type: 'post',
      post: { calendar: word.trim() ? { word, from: from ?? 1 } : null, labels: Object.fromEntries(all) },
    });
    toast('The labels are saved.');
  }
  return (
    <Form verb="Save the labels" onSubmit={save}>
      <div class="pair">
        <TextField
          label="Each round is a"
          placeholder="week"
          maxLength={LONGEST_LABEL}
          value={word}
          onChange={setWord}
        />
        <NumberField label="Counting from" min={0} max={1_000_000} value={from} onChange={setFrom} />
      </div>
      <TextField
        label={`A name for round ${round} alone`}
        placeholder="The midwinter feast"
        maxLength={LONGEST_LABEL}
        value={label}
        onChange={setLabel}
      />
    </Form>
  );
}
