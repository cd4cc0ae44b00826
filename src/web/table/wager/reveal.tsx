import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { SIDES } from '../../../core/step.js';
import { counted, signed } from '../../../core/words.js';
import type { LogEntry } from '../../../match/index.js';
import type { WagerEvent } from '../../../systems/wager/state.js';
import { actionTitle } from '../../../systems/wager/wording.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { useTable, type WagerView } from '../context.js';
import { goToControls } from '../controls.js';
import { useDevice } from '../device.js';
import { D20 } from '../dice.js';
import { useOwnMove } from '../own-move.js';
import { showUnlessTyping } from '../scroll.js';

type EntryOf<T extends WagerEvent['type']> = LogEntry & { event: Extract<WagerEvent, { type: T }> };

const GRADES = ['Failure', 'Success', 'Crit!'];

/** The entries of one type that no undo has struck out. */
function entriesInForce<T extends WagerEvent['type']>(
  log: readonly LogEntry[],
  type: T,
  after: number = 0,
): EntryOf<T>[] {
  return log.filter(
    (entry): entry is EntryOf<T> => entry.event.type === type && !entry.undone && entry.id > after,
  );
}

/** The latest round to be revealed: the cards turn, the dice land, and the tokens move. */
export function Reveal({ log, revealing }: { log: readonly LogEntry[]; revealing: boolean }): VNode | null {
  const { view } = useTable<WagerView>();
  const own = useOwnMove();
  const section = useRef<HTMLElement>(null);
  const reveal = entriesInForce(log, 'reveal').at(-1);
  // With reduced motion nothing is `revealing`, but a device that is passed round must still show what came of it.
  const onArrival = useRef(reveal?.id ?? 0);
  const isNews = useDevice(view).shared && (reveal?.id ?? 0) > onArrival.current;
  useEffect(() => {
    if (revealing || isNews) showUnlessTyping(section.current);
  }, [revealing, reveal?.id]);

  if (!reveal) return null;
  const rolls = entriesInForce(log, 'checks', reveal.id);
  const roll = rolls.at(-1);
  const moved = entriesInForce(log, 'tokens', reveal.id).at(-1);
  const ties = rolls.filter(({ event }) => event.rerolled).length;
  const { choices, stakes } = reveal.event;

  return (
    <section ref={section} key={reveal.id} class="dice-tray reveal" aria-label="The reveal">
      <h2>Round {reveal.round} revealed</h2>
      {SIDES.map((side) => {
        const check = roll?.event.checks[side];
        const movement = moved?.event.movements[side];
        const change = movement ? movement.after - movement.before : 0;
        return (
          <div key={side} class={`row centre revealed-side side-${side}`}>
            <p class="revealed-card">
              <span class="unseen">{view.sides[side].name}: </span>
              <b>{actionTitle(choices[side].action)}</b>{' '}
              <span>{stakes ? `${stakes[side]} at stake` : `bet ${choices[side].bet}`}</span>
            </p>
            {roll && check && (
              <div key={roll.id} class="row centre check">
                <D20 face={check.die} />
                <b class={`grade grade-${check.grade}`}>{GRADES[check.grade]}</b>
                {change !== 0 && <b class={`swing ${change > 0 ? 'up' : 'down'}`}>{signed(change)}</b>}
              </div>
            )}
            {roll && (
              <small key={`sum-${roll.id}`} class="working">
                {roll.lines[side].detail.join(' ')}
              </small>
            )}
          </div>
        );
      })}
      {roll && (
        <div key={roll.id} class="settled">
          {ties > 0 && (
            <p>
              All In needs a winner: {counted(ties, 'tie')}, so both {moved ? 'rolled' : 'roll'} again.
            </p>
          )}
          {moved?.lines.map(({ text, detail }, index) => (
            <p key={index}>
              {text} {detail.length > 0 && <small>({detail.join(' ')})</small>}
            </p>
          ))}
        </div>
      )}
      {own?.kind === 'bet' && !revealing && (
        <Button class="small primary onward" onClick={goToControls}>
          On to round {view.round}
          <Icon name="down" />
        </Button>
      )}
    </section>
  );
}
