import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import type { Side } from '../../../core/step.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberField, partBinder, TextField } from '../../ui/fields.js';
import { Amendment, type Changes } from '../amendment.js';
import { useTable, type WagerView } from '../context.js';
import { useEdits } from '../unsent.js';
import { SpeakerOptions } from './speaker-options.js';

interface SideDraft {
  readonly tokens: number | null;
  readonly stat: number | null;
  readonly statName: string;
}

/** It changes only what the GM touched, so a round that ends while it is open is not overwritten. */
export function AmendSide({ side, onClose }: { side: Side; onClose: () => void }): VNode {
  const { view } = useTable<WagerView>();
  const own = view.sides[side];
  const edits = useEdits<SideDraft>(`side.${side}`);
  const { tokens = own.tokens, stat = own.stat, statName = own.statName ?? '' } = edits.touched;
  const bind = partBinder<SideDraft>({ tokens, stat, statName }, edits.edit);

  const changes: Changes = [];
  if (stat !== own.stat || statName.trim() !== (own.statName ?? ''))
    changes.push({ type: 'stat', side, stat: Number(stat), statName: statName.trim() || undefined });
  // Last, since an empty pile ends the wager.
  if (tokens !== own.tokens) changes.push({ type: 'tokens', side, tokens: Number(tokens) });

  return (
    <Dialog title={`Amend ${own.name}`} onClose={onClose}>
      <Amendment verb="Make the change" edits={edits} changes={changes} round={view.round}>
        <NumberField
          label="Tokens"
          hint="A new pile can void this side’s sealed choice. At 0 it loses."
          required
          min={0}
          max={view.rules.cap ?? Math.max(LIMITS.number, own.tokens)}
          {...bind('tokens')}
        />
        <div class="pair">
          <TextField
            label="Stat"
            hint="It need not be on the sheet."
            maxLength={LIMITS.name}
            {...bind('statName')}
          />
          <NumberField label="Score" required min={1} max={LIMITS.stat} {...bind('stat')} />
        </div>
      </Amendment>
      {view.canAmend && <SpeakerOptions seat={own.speaker} />}
    </Dialog>
  );
}
