import type { VNode } from 'preact';
import type { Side } from '../../../core/step.js';
import type { SealedView } from '../../../match/view.js';
import type { BetPrompt } from '../../../systems/wager/view.js';
import { describeWagerChoice } from '../../../systems/wager/wording.js';
import { useStored, writeStored } from '../../ui/stored.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { coveredName, useDevice } from '../device.js';
import { Hand } from './hand.js';

/** Where this browser notes the last prompt that a side answered without the cover. */
function inPlainViewName(side: Side): string {
  return `uncovered.${side}`;
}

function promptFor(view: WagerView, seat: number): BetPrompt | null {
  const prompts = [view.prompt, ...view.seatPrompts];
  return (
    prompts.find((prompt): prompt is BetPrompt => prompt?.kind === 'bet' && prompt.seat === seat) ?? null
  );
}

/** What one seat can do now, for its player or for the GM in their place. */
export function SeatControls({ seat }: { seat: number }): VNode | null {
  const { view } = useTable<WagerView>();
  const { side, player } = view.seats[seat];
  const { speaker, choice } = view.sides[side];
  const sealed = view.sealed.find((each) => each.seat === seat);
  if (sealed) return <Sealed sealed={sealed} />;
  if (speaker !== seat) {
    return (
      <p class="panel faint">
        {view.seats[speaker].name} speaks for {view.sides[side].name} this round. You can still add to the
        story.
      </p>
    );
  }
  if (player !== 'person') return <p class="panel faint">The computer is playing {view.seats[seat].name}.</p>;
  const prompt = promptFor(view, seat);
  return choice ? null : (
    <Hand
      key={`${seat}/${view.round}`}
      seat={seat}
      prompt={prompt}
      onSealed={() => writeStored(inPlainViewName(side), `${view.id}/${prompt?.id}`)}
    />
  );
}

function Sealed({ sealed: { seat, choice, prompt, canWithdraw } }: { sealed: SealedView }): VNode {
  const { view } = useTable<WagerView>();
  const { side } = view.seats[seat];
  const { shared } = useDevice(view);
  const [behindCover] = useStored(coveredName(side), '');
  const [inPlainView] = useStored(inPlainViewName(side), '');
  // Any tab of this browser, with any key, may be in the next player's hands.
  const covered = shared || (behindCover.includes(`${view.id}/`) && inPlainView !== `${view.id}/${prompt}`);
  const secret = view.settings.declare === 'secret';
  return (
    <div class="panel row sealed">
      <span class="wax" />
      <div>
        <h2>
          {choice && !(secret && covered)
            ? `${secret ? 'Sealed' : 'Declared'}: ${describeWagerChoice(choice)}`
            : 'Sealed by its player'}
        </h2>
        <p class="faint">
          {secret && 'Nobody else can see it. '}
          {canWithdraw && 'It can be taken back until the other side commits.'}
        </p>
      </div>
      {canWithdraw && <Act command={{ type: 'withdraw', prompt }}>Take it back</Act>}
    </div>
  );
}
