import type { VNode } from 'preact';
import type { LogEntry } from '../../match/index.js';
import { dateAndTime } from '../ui/times.js';
import { useTable } from './context.js';

export function Entries({ entries }: { entries: readonly LogEntry[] }): VNode {
  return (
    <ol class="plain entries">
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ol>
  );
}

function Entry({ entry: { event, lines, undone, at } }: { entry: LogEntry }): VNode {
  const { seats } = useTable().view;
  if (event.type === 'say') {
    // Reinforcements that were undone leave their words, but no seat.
    const seat = event.seat === null ? undefined : seats[event.seat];
    const speaker = lines[0].text.slice(0, -`: ${event.text}`.length);
    return (
      <li class={seat ? `said side-${seat.side}` : 'said'}>
        <b title={at === null ? undefined : dateAndTime(at)}>{speaker}</b>{' '}
        <p class="flourish">{event.text}</p>
      </li>
    );
  }
  return (
    <li class={`entry-${event.type} ${undone ? 'undone' : ''}`}>
      {undone && <span class="badge">undone</span>}
      {lines.map(({ text, detail }, index) => (
        <p key={index}>
          <span>{text}</span>{' '}
          {detail.map((working, step) => (
            <small key={step}>{working}</small>
          ))}
        </p>
      ))}
    </li>
  );
}
