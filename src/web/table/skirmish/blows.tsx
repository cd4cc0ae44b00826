import type { VNode } from 'preact';
import { type SkirmishView, useTable } from '../context.js';
import { D6 } from '../dice.js';

const SHOWN = 3;

/** The latest attacks, newest first, with their dice and arithmetic. */
export function Blows(): VNode | null {
  const { view, log } = useTable<SkirmishView>();
  const blows = log
    .flatMap(({ id, event, lines, undone }) =>
      event.type === 'attack' && !undone ? [{ id, event, line: lines[0] }] : [],
    )
    .slice(-SHOWN)
    .reverse();
  if (blows.length === 0) return null;
  return (
    <ol class="plain blows" aria-label="The latest blows">
      {blows.map(({ id, event, line }) => (
        <li key={id} class={`side-${view.fighters[event.attacker]?.side}`}>
          <span class="rolled">
            {event.faces ? event.faces.map((face, die) => <D6 key={die} face={face} />) : <D6 face={null} />}
          </span>
          <p>
            <b>{line.text}</b> <small>{line.detail.join(' ')}</small>
          </p>
        </li>
      ))}
    </ol>
  );
}
