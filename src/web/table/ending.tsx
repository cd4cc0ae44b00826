import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Result } from '../../core/step.js';
import { agreeing, counted } from '../../core/words.js';
import { Shield } from '../ui/shield.js';
import { Act } from './act.js';
import { useTable } from './context.js';
import { NextButton } from './gm/next.js';
import { showUnlessTyping } from './scroll.js';

/** Whose stakes came true, and how close it was. */
export function Ending({ result }: { result: Result }): VNode {
  const { view, log, gm, screens } = useTable();
  const winner = result === 'first' ? 0 : result === 'second' ? 1 : null;
  const side = winner === null ? null : view.sides[winner];
  const headline = side ? `Victory for ${side.name}` : `A ${result}`;
  const told = log.findLast(({ event, undone }) => !undone && ['end', 'cut-off'].includes(event.type))
    ?.lines[0].text;
  const closeness =
    winner !== null && `After ${counted(view.round, 'round')}${screens.describeVictory(view, winner)}`;

  const banner = useRef<HTMLElement>(null);
  useEffect(() => showUnlessTyping(banner.current), []);

  return (
    <section
      ref={banner}
      class={`panel stack tight centre ending ${winner === null ? '' : `side-${winner}`}`}
      aria-label="The ending"
    >
      <div class="row centre">
        {([0, 1] as const).map(
          (each) =>
            (winner ?? each) === each && <Shield key={each} name={view.sides[each].name} side={each} />,
        )}
      </div>
      <h2>{headline}</h2>
      {side?.stakes && <p class="flourish come-true">{side.stakes}</p>}
      <p class="faint">
        {told !== `${side ? agreeing(side.name, 'win') : headline}.` && told} {closeness}
      </p>
      {gm && !view.next && (
        <div class="row centre">
          {screens.canPlayOn(view) && (
            <Act command={{ type: 'change', change: { type: 'play-on' } }}>Play on</Act>
          )}
          <NextButton class="primary">Start the next conflict</NextButton>
          {screens.EndingLinks && <screens.EndingLinks />}
        </div>
      )}
    </section>
  );
}
