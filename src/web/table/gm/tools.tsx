import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/step.js';
import type { Settings } from '../../../match/index.js';
import { forgetKey, tableHref } from '../../shell/keys.js';
import { go } from '../../shell/route.js';
import { useSite } from '../../shell/site.js';
import { ConfirmButton, Dialog, useCloseDialog } from '../../ui/dialog.js';
import { type Option, SelectField, Switch } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { takesCommands, useTable } from '../context.js';
import { useDevice } from '../device.js';
import { ExportButton } from '../export.js';

export function Tools({ onClose }: { onClose: () => void }): VNode {
  const { facts } = useSite();
  const { view, screens } = useTable();
  const { shared, setUse } = useDevice(view);
  const running = !view.result || screens.canPlayOn(view);
  return (
    <Dialog title="The table" onClose={onClose}>
      <Switch
        label="Players can see this screen"
        hint="It covers hidden figures, the seats’ links and sealed choices, in this browser."
        value={shared}
        onChange={(on) => setUse(on ? 'pass' : 'run')}
      />
      {takesCommands(view) && <Switches />}
      {!view.next && running && <EndConflict />}
      <h3 class="ruled">Keep it</h3>
      <p class="faint">
        {facts.kind === 'local' && 'This game lives only in this browser. '}A record can be imported on any
        Tiltyard, or read with <code>tiltyard replay</code>. It holds no unrevealed choice.
      </p>
      <div class="row">
        <ExportButton kind="record">Export the record</ExportButton>
        <ExportButton kind="markdown">Export the story</ExportButton>
        <Delete />
      </div>
    </Dialog>
  );
}

function Switches(): VNode {
  const { view, screens, attempt } = useTable();
  const { dice, advice } = view.settings;
  const set = (settings: Partial<Settings>): unknown => attempt({ type: 'settings', settings });
  return (
    <>
      <Switch
        label="Real dice"
        hint="Every roll waits for you to type in the dice, or to have them rolled."
        value={dice === 'typed'}
        onChange={(on) => set({ dice: on ? 'typed' : 'rolled' })}
      />
      <Switch
        label="Odds and advice for players"
        hint={view.oddsWithheld ?? 'You can always see them yourself.'}
        value={advice}
        onChange={(on) => set({ advice: on })}
      />
      {screens.TableSettings && <screens.TableSettings />}
    </>
  );
}

function EndConflict(): VNode {
  const close = useCloseDialog();
  const { view, send } = useTable();
  const [result, setResult] = useState<Result>('draw');
  const results: Option<Result>[] = [
    { value: 'first', label: `Victory for ${view.sides[0].name}` },
    { value: 'second', label: `Victory for ${view.sides[1].name}` },
    { value: 'draw', label: 'A draw' },
    { value: 'stalemate', label: 'A stalemate' },
  ];
  return (
    <>
      <h3 class="ruled">Call it</h3>
      <Form
        verb="End the conflict"
        onSubmit={() => send({ type: 'change', change: { type: 'end', result } }).then(close)}
      >
        <SelectField label="Result" options={results} value={result} onChange={setResult} />
      </Form>
    </>
  );
}

function Delete(): VNode {
  const { service } = useSite();
  const { view, credentials } = useTable();
  const alone = !view.previous && !view.next;
  async function remove(): Promise<void> {
    await service.remove(credentials);
    if (alone) forgetKey(credentials.key);
    go(alone ? '#/' : tableHref(credentials.key));
  }
  return (
    <ConfirmButton
      class="quiet"
      icon="trash"
      label="Delete"
      title="Delete this conflict?"
      verb="Delete for good"
      onConfirm={remove}
    >
      Its story goes for everyone{alone && ', and its links stop working'}. This can’t be undone, so export
      the record first if you may want it.
    </ConfirmButton>
  );
}
