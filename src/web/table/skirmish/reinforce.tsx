import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import type { Side } from '../../../core/step.js';
import { PLAIN_SHEET } from '../../../skirmish/setup.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { type SkirmishView, useTable } from '../context.js';
import { useEdits } from '../draft.js';
import { LeftOver } from '../left-over.js';
import { type SheetDraft, SheetFields } from './sheet-fields.js';

type TroopDraft = SheetDraft & { readonly name: string; readonly count: number | null };

export function Reinforce({ side, onClose }: { side: Side; onClose: () => void }): VNode {
  const { view, send } = useTable<SkirmishView>();
  const edits = useEdits<TroopDraft>(`reinforce.${side}`);
  const troop: TroopDraft = { ...PLAIN_SHEET, name: '', count: 1, ...edits.touched };
  async function join(): Promise<void> {
    await send({ type: 'change', change: { type: 'reinforce', side, troop } });
    edits.clear();
    onClose();
  }
  return (
    <Dialog title={`Reinforce ${view.sides[side].name}`} onClose={onClose}>
      <LeftOver edits={edits} />
      <Form verb="Send them in" onSubmit={join}>
        <div class="pair">
          <TextField
            label="Name"
            required
            maxLength={LIMITS.name}
            value={troop.name}
            onChange={(name) => edits.edit({ name })}
          />
          <NumberField
            label="How many"
            required
            min={1}
            max={LIMITS.fighters - view.fighters.length}
            value={troop.count}
            onChange={(count) => edits.edit({ count })}
          />
        </div>
        <SheetFields sheet={troop} onChange={edits.edit} />
        <p class="faint">They get a seat of their own, and act from the next round.</p>
      </Form>
    </Dialog>
  );
}
