import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { otherSide } from '../../../core/step.js';
import { Confirm } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';

/** What a speaker may do instead of choosing: give the floor to a companion, or give up. */
export function Floor({ seat }: { seat: number }): VNode {
  const { view, send } = useTable<WagerView>();
  const [conceding, setConceding] = useState(false);
  const { side } = view.seats[seat];
  const party = view.seats.filter((each) => each.side === side);
  const victor = view.sides[otherSide(side)];
  return (
    <div class="row aside">
      {party.map(
        (companion, member) =>
          companion !== view.seats[seat] && (
            <Act
              key={member}
              class="small quiet"
              command={{ type: 'change', change: { type: 'speaker', side, member } }}
            >
              Let {companion.name} speak
            </Act>
          ),
      )}
      <button type="button" class="small quiet" onClick={() => setConceding(true)}>
        <Icon name="flag" />
        Concede
      </button>
      {conceding && (
        <Confirm
          title="Concede the wager?"
          verb="Concede"
          onConfirm={() => send({ type: 'change', change: { type: 'concede', side } })}
          onClose={() => setConceding(false)}
        >
          {victor.name} wins{victor.stakes ? `: ${victor.stakes}` : '.'}
        </Confirm>
      )}
    </div>
  );
}
