import type { VNode } from 'preact';
import { counted, type Line } from '../../../core/words.js';
import type { LogEntry } from '../../../match/index.js';
import type { AttackEvent, SkirmishEvent } from '../../../systems/skirmish/state.js';
import { type SkirmishView, useTable } from '../context.js';
import { Die } from '../dice.js';
import { runsOf } from './runs.js';

const SHOWN = 3;
const MOST_DICE = 24;

type Attack = LogEntry & { readonly event: AttackEvent };
type Test = LogEntry & { readonly event: Extract<SkirmishEvent, { type: 'morale' }> };

/** The latest attacks and tests of morale, newest first. A mob's are summed up, or its last few misses would hide its hits. */
export function LatestAttacks(): VNode | null {
  const { view, log } = useTable<SkirmishView>();
  const attacks = log.filter((entry): entry is Attack => entry.event.type === 'attack' && !entry.undone);
  const seatOf = ({ event }: Attack): number => view.fighters[event.attacker]?.seat;
  const blows = runsOf(attacks, (one, next) => one.round === next.round && seatOf(one) === seatOf(next))
    .flatMap((run) => (run.length > SHOWN ? [run] : run.map((attack) => [attack])))
    .slice(-SHOWN)
    .map((run) => ({ last: run[run.length - 1].id, row: <Row key={run[0].id} attacks={run} /> }));
  const tests = log
    .filter((entry): entry is Test => entry.event.type === 'morale' && !entry.undone)
    .map((test) => ({ last: test.id, row: <TestRow key={test.id} test={test} /> }));
  const rows = [...blows, ...tests].sort((one, another) => another.last - one.last).slice(0, SHOWN);
  if (rows.length === 0) return null;
  return (
    <ol class="plain dice-tray latest-attacks" aria-label="The latest blows">
      {rows.map(({ row }) => row)}
    </ol>
  );
}

function TestRow({ test: { event, lines } }: { test: Test }): VNode {
  const dice = (event.faces ?? [null]).map((face) => ({ face, sides: 6 }));
  return <Roll look={`side-${event.side}`} dice={dice} line={lines[0]} />;
}

function Row({ attacks }: { attacks: readonly Attack[] }): VNode {
  const { view, log } = useTable<SkirmishView>();
  const [{ event, lines }] = attacks;
  const attacker = view.fighters[event.attacker];
  const summed = attacks.length > 1;
  const dice = attacks.flatMap(({ event: { faces, die } }) =>
    (faces ?? [null]).map((face) => ({ face, sides: die })),
  );
  const mob = view.seats[attacker?.seat]?.name;
  // The log may not have been fetched as far back as its first attack.
  const who = attacks[0] === log[0] ? `${mob}, the last ${attacks.length}` : `${mob} × ${attacks.length}`;
  const line = summed ? summary(who, attacks) : lines[0];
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

/** The count, and the last wound of each of the last few fighters to be hurt. */
function summary(who: string, attacks: readonly Attack[]): Line {
  const hits = attacks.filter(({ event }) => event.hit);
  const wounds = hits.filter(({ event }) => event.effect !== 'none');
  const lastOfEach = new Map(wounds.map(({ event, lines }) => [event.target, lines[0].text]));
  const through = hits.length > wounds.length ? `, ${wounds.length || 'none'} getting through` : '';
  return {
    text: `${who}: ${hits.length === 0 ? 'all miss' : counted(hits.length, 'hit')}${through}.`,
    detail: [...lastOfEach.values()].slice(-SHOWN - 1),
  };
}
