import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import type { Side } from '../../../core/step.js';
import { PLAIN_SHEET } from '../../../systems/skirmish/setup.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberField, partBinder, TextField } from '../../ui/fields.js';
import { Amendment } from '../amendment.js';
import { type SkirmishView, useTable } from '../context.js';
import { useEdits } from '../draft.js';
import { type SheetDraft, SheetFields } from './sheet-fields.js';

type TroopDraft = SheetDraft & { readonly name: string; readonly count: number | null };

export function Reinforce({ side, onClose }: { side: Side; onClose: () => void }): VNode {
  const { view } = useTable<SkirmishView>();
  const edits = useEdits<TroopDraft>(`reinforce.${side}`);
  const troop: TroopDraft = { ...PLAIN_SHEET, name: '', count: 1, ...edits.touched };
  const bind = partBinder(troop, edits.edit);
  return (
    <Dialog title={`Reinforce ${view.sides[side].name}`} onClose={onClose}>
      <Amendment verb="Send them in" edits={edits} changes={[{ type: 'reinforce', side, troop }]}>
        <div class="pair">
          <TextField
            label="Name"
            fault={troop.name && !troop.name.trim() ? 'Give them a name.' : null}
            required
            maxLength={LIMITS.name}
            {...bind('name')}
          />
          <NumberField
            label="How many"
            required
            min={1}
            max={LIMITS.fighters - view.fighters.length}
            {...bind('count')}
          />
        </div>
        <SheetFields sheet={troop} onChange={edits.edit} />
        <p class="faint">They get a seat of their own, and act from the next round.</p>
      </Amendment>
    </Dialog>
  );
}
