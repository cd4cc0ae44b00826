import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import type { Side } from '../../../core/step.js';
import type { WagerChange } from '../../../wager/state.js';
import { Dialog } from '../../ui/dialog.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { useTable, type WagerView } from '../context.js';
import { Floor } from './floor.js';

export function AmendSide({ side, onClose }: { side: Side; onClose: () => void }): VNode {
  const { view, send } = useTable<WagerView>();
  const camp = view.sides[side];
  const [tokens, setTokens] = useState<number | null>(camp.tokens);
  const [stat, setStat] = useState<number | null>(camp.stat);
  const [statName, setStatName] = useState(camp.statName ?? '');
  async function amend(change: WagerChange): Promise<void> {
    await send({ type: 'change', change });
    onClose();
  }
  return (
    <Dialog title={`Amend ${camp.name}`} onClose={onClose}>
      <Form verb="Change the pile" onSubmit={() => amend({ type: 'tokens', side, tokens: Number(tokens) })}>
        <NumberField
          label="Tokens"
          hint="A new pile voids this side's sealed choice. At 0 it loses."
          required
          min={0}
          max={view.rules.cap ?? LIMITS.number}
          value={tokens}
          onChange={setTokens}
        />
      </Form>
      <hr />
      <Form
        verb="Change the stat"
        onSubmit={() =>
          amend({ type: 'stat', side, stat: Number(stat), statName: statName.trim() || undefined })
        }
      >
        <div class="pair">
          <TextField
            label="Stat"
            hint="It need not be on the sheet."
            maxLength={LIMITS.name}
            value={statName}
            onChange={setStatName}
          />
          <NumberField label="Score" required min={1} max={LIMITS.stat} value={stat} onChange={setStat} />
        </div>
      </Form>
      <Floor seat={camp.speaker} />
    </Dialog>
  );
}
