import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Result } from '../../core/step.js';
import { agreeing, counted } from '../../core/words.js';
import { hrefOf } from '../shell/route.js';
import { Shield } from '../ui/shield.js';
import { Act } from './act.js';
import { useTable } from './context.js';
import { NextButton } from './gm/next.js';
import { showUnlessTyping } from './scroll.js';
import { condition } from './skirmish/words.js';

/** Whose stakes came true, and how close it was. */
export function Ending({ result }: { result: Result }): VNode {
  const { view, log, gm, pass } = useTable();
  const winner = result === 'first' ? 0 : result === 'second' ? 1 : null;
  const side = winner === null ? null : view.sides[winner];
  const headline = side ? `Victory for ${side.name}` : `A ${result}`;
  const told = log.findLast(({ event, undone }) => !undone && ['end', 'cut-off'].includes(event.type))
    ?.lines[0].text;
  const canPlayOn = view.system === 'skirmish' && view.canPlayOn;

  const banner = useRef<HTMLElement>(null);
  useEffect(() => showUnlessTyping(banner.current), []);

  function closeness(): string | null {
    if (winner === null) return null;
    const rounds = `After ${counted(view.round, 'round')}`;
    if (view.system === 'skirmish') {
      const own = view.fighters.filter((fighter) => fighter.side === winner);
      if (own.length === 1) return `${rounds}. ${own[0].name}: ${condition(view, own[0])}.`;
      return `${rounds}, with ${own.filter(({ status }) => status === 'standing').length} of ${own.length} still standing.`;
    }
    const { start, lowest } = view.sides[winner];
    return lowest < start
      ? `${rounds}. The winner began with ${counted(start, 'token')} and fell as low as ${lowest}.`
      : `${rounds}. The winner never fell below the starting ${counted(start, 'token')}.`;
  }

  return (
    <section
      ref={banner}
      class={`panel ending ${winner === null ? '' : `side-${winner}`}`}
      aria-label="The ending"
    >
      <div class="row">
        {([0, 1] as const).map(
          (each) =>
            (winner ?? each) === each && <Shield key={each} name={view.sides[each].name} side={each} />,
        )}
      </div>
      <h2>{headline}</h2>
      {side?.stakes && <p class="flourish come-true">{side.stakes}</p>}
      <p class="faint">
        {told !== `${side ? agreeing(side.name, 'win') : headline}.` && told} {closeness()}
      </p>
      {gm && !view.next && (
        <div class="row">
          {canPlayOn && <Act command={{ type: 'change', change: { type: 'play-on' } }}>Play on</Act>}
          <NextButton class="primary">Start the next conflict</NextButton>
          {view.system === 'skirmish' && (
            <a class="button" href={hrefOf('roster', { key: pass.key, id: pass.id })}>
              Carry injuries to the roster
            </a>
          )}
        </div>
      )}
    </section>
  );
}
