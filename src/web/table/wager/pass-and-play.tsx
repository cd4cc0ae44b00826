import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SIDES } from '../../../core/step.js';
import { counted } from '../../../core/words.js';
import type { BetPrompt } from '../../../systems/wager/view.js';
import { describeWagerChoice } from '../../../systems/wager/wording.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Shield } from '../../ui/shield.js';
import { useStored } from '../../ui/stored.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { Controls } from '../controls.js';
import { coveredName } from '../device.js';
import { LatestWords } from '../latest-words.js';
import { Hand } from './hand.js';

/** One device for everyone: a cover hides each choice from whoever holds it next. */
export function PassAndPlay({ revealing }: { revealing: boolean }): VNode {
  const { view } = useTable<WagerView>();
  const [passingIn, setPassingIn] = useState<number | null>(null);
  const prompt = view.seatPrompts.find(
    (each): each is BetPrompt =>
      !revealing && each.kind === 'bet' && view.seats[each.seat].player === 'person',
  );
  const passing = prompt && passingIn === view.round;
  useEffect(() => {
    if (!passing) setPassingIn(null);
  }, [passing, passingIn]);
  return (
    <div class={prompt ? 'row fill pass-on' : 'row fill'}>
      <Button class="primary large" aria-disabled={!prompt} onClick={() => setPassingIn(view.round)}>
        Pass the device for round {view.round}
      </Button>
      {view.sealed
        .filter(({ canWithdraw }) => canWithdraw && !revealing)
        .map(({ seat, prompt: sealed }) => (
          <Act key={sealed} command={{ type: 'withdraw', prompt: sealed }}>
            Take back the choice of {view.seats[seat].name}
          </Act>
        ))}
      {passing && (
        <Dialog title={`Round ${view.round}`} wide opaque onClose={() => setPassingIn(null)}>
          <Controls>
            <Turn key={prompt.seat} prompt={prompt} />
          </Controls>
        </Dialog>
      )}
    </div>
  );
}

function Turn({ prompt }: { prompt: BetPrompt }): VNode {
  const { view, busy } = useTable<WagerView>();
  const [uncovered, setUncovered] = useState(false);
  const { name, side } = view.seats[prompt.seat];
  const [covered, setCovered] = useStored(coveredName(side), '');
  function uncover(): void {
    if (busy) return;
    if (!covered.includes(`${view.id}/`)) setCovered(`${covered} ${view.id}/`.trim());
    setUncovered(true);
  }
  if (!uncovered) {
    return (
      <div class="stack centre cover">
        <Shield name={view.sides[side].name} side={side} />
        <h3>Hand the device to {name}</h3>
        <p class="flourish">Everyone else, look away.</p>
        <Button class="primary large ready" aria-disabled={busy} onClick={uncover}>
          I am {name}
        </Button>
      </div>
    );
  }
  return (
    <>
      <div class="pair">
        {SIDES.map((each) => {
          const own = view.sides[each];
          return (
            <p key={each} class={`tally side-${each}`}>
              <b>{own.name}</b> {counted(own.tokens, 'token')}
              {own.die !== null && `, rolled ${own.die}`}
              {own.roleplay > 0 && `, bonus ${own.roleplay}`}
              {own.choice && `, declared ${describeWagerChoice(own.choice)}`}
            </p>
          );
        })}
      </div>
      <LatestWords />
      <Hand seat={prompt.seat} prompt={prompt} />
    </>
  );
}
