import type { VNode } from 'preact';
import { otherSide } from '../../../core/step.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';

/** What a speaker may do instead of choosing: give the floor to a companion, or give up. */
export function SpeakerOptions({ seat }: { seat: number }): VNode {
  const { view, send } = useTable<WagerView>();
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
              command={{ type: 'change', change: { type: 'speaker', side, member }, round: view.round }}
            >
              Let {companion.name} speak
            </Act>
          ),
      )}
      <ConfirmButton
        class="small quiet"
        icon="flag"
        verb="Concede"
        title="Concede the wager?"
        onConfirm={() => send({ type: 'change', change: { type: 'concede', side } })}
      >
        Victory goes to {victor.name}
        {victor.stakes ? `: ${victor.stakes}` : '.'}
      </ConfirmButton>
    </div>
  );
}
