import type { VNode } from 'preact';
import { counted, type Line, listed, spaced } from '../../../core/words.js';
import type { LogEntry } from '../../../match/index.js';
import { statusClause } from '../../../systems/skirmish/power-phrases.js';
import type { SkirmishEvent } from '../../../systems/skirmish/state.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { type SkirmishView, useTable } from '../context.js';
import { Die } from '../dice.js';
import { runsOf } from './runs.js';

const SHOWN = 3;
const MOST_DICE = 24;

type Entry<Type> = LogEntry & { readonly event: Extract<SkirmishEvent, { type: Type }> };
type Attack = Entry<'attack'>;

const OTHER_NEWS = ['morale', 'help', 'status-injuries', 'recovery', 'idle'] as const;
type News = Entry<(typeof OTHER_NEWS)[number]>;

/** Each entry by itself, unless there are too many alike in a row to show. */
function rowsOf<T>(entries: readonly T[], alike: (one: T, next: T) => boolean): T[][] {
  return runsOf(entries, alike)
    .flatMap((run) => (run.length > SHOWN ? [run] : run.map((entry) => [entry])))
    .slice(-SHOWN);
}

/** The latest attacks and other rolls and effects, newest first. A mob's are summed up, or its last few misses would hide its hits. */
export function LatestAttacks(): VNode | null {
  const { view, log } = useTable<SkirmishView>();
  const standing = log.filter(({ undone }) => !undone);
  const seatOf = ({ event }: Attack): number => view.fighters[event.attacker]?.seat;
  const blows = rowsOf(
    standing.filter((entry): entry is Attack => entry.event.type === 'attack'),
    (one, next) =>
      one.round === next.round && seatOf(one) === seatOf(next) && one.event.ability === next.event.ability,
  ).map((run) => ({ last: run[run.length - 1].id, row: <Row key={run[0].id} attacks={run} /> }));
  const others = rowsOf(
    standing.filter((entry): entry is News => OTHER_NEWS.some((type) => type === entry.event.type)),
    (one, next) =>
      one.round === next.round && one.event.type === next.event.type && one.event.type !== 'help',
  ).map((run) => ({ last: run[run.length - 1].id, row: <NewsRow key={run[0].id} news={run} /> }));
  const rows = [...blows, ...others].sort((one, another) => another.last - one.last).slice(0, SHOWN);
  if (rows.length === 0) return null;
  return (
    <ol class="plain dice-tray latest-attacks" aria-label="The latest blows">
      {rows.map(({ row }) => row)}
    </ol>
  );
}

/** The latest of a run, or the first line of one entry, heads the row. */
function NewsRow({ news }: { news: readonly News[] }): VNode {
  const { fighters } = useTable<SkirmishView>().view;
  const { event } = news[0];
  const side =
    'side' in event ? event.side : fighters['fighter' in event ? event.fighter : event.fighters[0]]?.side;
  const dice = news.flatMap(({ event: each }) =>
    'faces' in each ? (each.faces ?? [null]).map((face) => ({ face, sides: 6 })) : [],
  );
  const [first, ...rest] = news.toReversed().flatMap(({ lines }) => lines);
  const more = rest.length > SHOWN ? [`The story has ${rest.length - SHOWN} more.`] : [];
  const detail =
    rest.length === 0 ? first.detail : [...rest.slice(0, SHOWN).map(({ text }) => text), ...more];
  return (
    <Roll look={`side-${side} ${news.length > 1 ? 'summed' : ''}`} dice={dice} line={{ ...first, detail }} />
  );
}

function Row({ attacks }: { attacks: readonly Attack[] }): VNode {
  const { view, log } = useTable<SkirmishView>();
  const [{ event, lines }] = attacks;
  const attacker = view.fighters[event.attacker];
  const summed = attacks.length > 1;
  const dice = attacks.flatMap(({ event: { faces, die } }) =>
    (faces ?? [null]).map((face) => ({ face, sides: die })),
  );
  const mob = view.seats[attacker?.seat]?.name + (event.ability ? `, ${spaced(event.ability)}` : '');
  // The log may not have been fetched as far back as its first attack.
  const who = attacks[0] === log[0] ? `${mob}, the last ${attacks.length}` : `${mob} × ${attacks.length}`;
  const line = summed ? summary(who, attacks, view.fighters) : lines[0];
  return <Roll look={`side-${attacker?.side} ${summed ? 'summed' : ''}`} dice={dice} line={line} />;
}

interface RollProps {
  readonly look: string;
  readonly dice: readonly { readonly face: number | null; readonly sides: number | null }[];
  readonly line: Line;
}

function Roll({ look, dice, line: { text, detail } }: RollProps): VNode {
  return (
    <li class={look}>
      <span class="rolled">
        {dice.slice(-MOST_DICE).map((die, index) => (
          <Die key={index} {...die} />
        ))}
      </span>
      <p>
        <b>{text}</b> <small>{detail.join(' ')}</small>
      </p>
    </li>
  );
}

/** The count, and what last befell each of the last few fighters whom a blow changed. */
function summary(who: string, attacks: readonly Attack[], fighters: readonly FighterView[]): Line {
  const hits = attacks.filter(({ event }) => event.hit);
  const telling = hits.filter(
    ({ event }) => event.effect !== 'none' || event.gives.length + event.removes.length > 0,
  );
  const lastOfEach = new Map(telling.map(({ event, lines }) => [event.target, lines[0].text]));
  const through = hits.length > telling.length ? `, ${telling.length || 'none'} getting through` : '';
  const text = `${who}: ${hits.length === 0 ? 'all miss' : counted(hits.length, 'hit')}${through}.`;
  // An ability that gave them all a status is told in one sentence, which leaves none of them out.
  if (telling.length > 1 && telling.every(({ event }) => event.ability && event.gives.length > 0)) {
    const names = [...lastOfEach.keys()].map((id) => fighters[id]?.name);
    return {
      text,
      detail: [`${listed(names)} ${statusClause('gains', telling[0].event.gives, names.length)}.`],
    };
  }
  return { text, detail: [...lastOfEach.values()].slice(-SHOWN - 1) };
}
