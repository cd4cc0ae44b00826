import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Side } from '../../../core/step.js';
import { Button } from '../../ui/button.js';
import { Segments, SelectField } from '../../ui/fields.js';
import { useTable, type WagerView } from '../context.js';
import { AmendSide } from './amend-side.js';

const MOST_BONUS_BUTTONS = 5;

/** What the GM can do to one side. */
export function Rulings({ side }: { side: Side }): VNode {
  const { view, attempt } = useTable<WagerView>();
  const [amending, setAmending] = useState(false);
  const { name, roleplay } = view.sides[side];
  const most = view.rules.maxRoleplay;
  const label = (
    <>
      Role-play bonus<span class="unseen"> for {name}</span>
    </>
  );
  const Bonus = most > MOST_BONUS_BUTTONS ? SelectField : Segments;
  return (
    <div class="row foot apart rulings">
      {view.canAmend && most > 0 && (
        <Bonus<number>
          label={label}
          options={Array.from({ length: most + 1 }, (_, value) => ({ value, label: `${value}` }))}
          value={roleplay}
          onChange={(bonus) =>
            attempt({ type: 'change', change: { type: 'roleplay', side, bonus }, round: view.round })
          }
        />
      )}
      {view.canAmend ? (
        <Button class="small" aria-label={`Amend ${name}`} onClick={() => setAmending(true)}>
          Amend
        </Button>
      ) : (
        <small>No amendments until the dice are rolled.</small>
      )}
      {amending && <AmendSide side={side} onClose={() => setAmending(false)} />}
    </div>
  );
}
