import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import type { Side } from '../../../core/step.js';
import { PLAIN_SHEET } from '../../../skirmish/setup.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { type SkirmishView, useTable } from '../context.js';
import { type SheetDraft, SheetFields } from './sheet-fields.js';

export function Reinforce({ side, onClose }: { side: Side; onClose: () => void }): VNode {
  const { view, send } = useTable<SkirmishView>();
  const [name, setName] = useState('');
  const [count, setCount] = useState<number | null>(1);
  const [sheet, setSheet] = useState<SheetDraft>(PLAIN_SHEET);
  async function join(): Promise<void> {
    await send({ type: 'change', change: { type: 'reinforce', side, troop: { ...sheet, name, count } } });
    onClose();
  }
  return (
    <Dialog title={`Reinforce ${view.sides[side].name}`} onClose={onClose}>
      <Form verb="Send them in" onSubmit={join}>
        <div class="pair">
          <TextField label="Name" required maxLength={LIMITS.name} value={name} onChange={setName} />
          <NumberField
            label="How many"
            required
            min={1}
            max={LIMITS.fighters}
            value={count}
            onChange={setCount}
          />
        </div>
        <SheetFields sheet={sheet} onChange={(changes) => setSheet({ ...sheet, ...changes })} />
        <p class="faint">They get a seat of their own, and act from the next round.</p>
      </Form>
    </Dialog>
  );
}
