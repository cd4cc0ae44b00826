import type { VNode } from 'preact';
import type { Side } from '../../../core/step.js';
import { describeStat, describeWagerChoice } from '../../../systems/wager/wording.js';
import { Icon } from '../../ui/icon.js';
import { isLive, useTable, type WagerView } from '../context.js';
import { D20 } from '../dice.js';
import { ComputerBadge, SideCard } from '../side-card.js';
import { Chips } from './chips.js';
import { Rulings } from './rulings.js';

/** One side: its stakes, its pile, who speaks for it and whether they have chosen. */
export function SidePanel({ side, revealing }: { side: Side; revealing: boolean }): VNode {
  const { view, gm } = useTable<WagerView>();
  const own = view.sides[side];
  const { name, tokens, roleplay, offence, defence, die } = own;
  const speaker = view.seats[own.speaker];
  return (
    <SideCard side={side}>
      <div class="row centre pile">
        <Chips count={tokens} />
        <p>
          <b>{tokens}</b> {tokens === 1 ? 'token' : 'tokens'}
        </p>
      </div>
      {!view.result && (
        <div class="row centre speaker">
          <p>
            {speaker.name === name ? (
              'Rolls'
            ) : (
              <>
                <b>{speaker.name}</b> speaks,
              </>
            )}{' '}
            against <b class="stat">{describeStat({ ...own, member: null })}</b>
          </p>
          <p class="row centre">
            {die !== null && <D20 face={die} />}
            {revealing ? <span class="badge gold">Revealed</span> : <Standing side={side} />}
            {roleplay > 0 && <span class="badge green">role-play bonus {roleplay}</span>}
            {(offence !== 0 || defence !== 0) && (
              <span class="badge">
                offence {offence}, defence {defence}
              </span>
            )}
          </p>
        </div>
      )}
      {gm && isLive(view) && <Rulings side={side} />}
    </SideCard>
  );
}

function Standing({ side }: { side: Side }): VNode {
  const { view } = useTable<WagerView>();
  const { choice, speaker } = view.sides[side];
  const { status, player } = view.seats[speaker];
  if (choice) return <b class="badge gold">{describeWagerChoice(choice)}</b>;
  if (status === 'sealed') {
    return (
      <span class="badge red">
        <span class="wax" />
        Sealed
      </span>
    );
  }
  if (player !== 'person') return <ComputerBadge player={player} />;
  const doing = view.gate
    ? view.gate.narrated[side]
      ? 'Has spoken'
      : 'Yet to speak'
    : status === 'due'
      ? 'Choosing'
      : 'Waiting';
  return (
    <span class="badge">
      <Icon name="hourglass" />
      {doing}
    </span>
  );
}
