import type { VNode } from 'preact';
import { counted } from '../../../core/words.js';
import type { LogEntry } from '../../../match/index.js';
import type { AttackEvent } from '../../../systems/skirmish/state.js';
import { type SkirmishView, useTable } from '../context.js';
import { D6 } from '../dice.js';
import { runsOf } from './runs.js';

const SHOWN = 3;
const MOST_DICE = 24;

type Attack = LogEntry & { readonly event: AttackEvent };

/** The latest attacks, newest first. A mob's are summed up, or its last few misses would hide its hits. */
export function LatestAttacks(): VNode | null {
  const { view, log } = useTable<SkirmishView>();
  const attacks = log.filter((entry): entry is Attack => entry.event.type === 'attack' && !entry.undone);
  const seatOf = ({ event }: Attack): number => view.fighters[event.attacker]?.seat;
  const rows = runsOf(attacks, (one, next) => one.round === next.round && seatOf(one) === seatOf(next))
    .flatMap((run) => (run.length > SHOWN ? [run] : run.map((attack) => [attack])))
    .slice(-SHOWN)
    .reverse();
  if (rows.length === 0) return null;
  return (
    <ol class="plain dice-tray latest-attacks" aria-label="The latest blows">
      {rows.map((row) => (
        <Row key={row[0].id} attacks={row} />
      ))}
    </ol>
  );
}

function Row({ attacks }: { attacks: readonly Attack[] }): VNode {
  const { view, log } = useTable<SkirmishView>();
  const [{ event, lines }] = attacks;
  const attacker = view.fighters[event.attacker];
  const summed = attacks.length > 1;
  const faces = attacks.flatMap((attack): readonly (number | null)[] => attack.event.faces ?? [null]);
  const mob = view.seats[attacker?.seat]?.name;
  // The log may not have been fetched as far back as its first attack.
  const who = attacks[0] === log[0] ? `${mob}, the last ${attacks.length}` : `${mob} × ${attacks.length}`;
  const { text, detail } = summed ? summary(who, attacks) : lines[0];
  return (
    <li class={`side-${attacker?.side} ${summed ? 'summed' : ''}`}>
      <span class="rolled">
        {faces.slice(-MOST_DICE).map((face, die) => (
          <D6 key={die} face={face} />
        ))}
      </span>
      <p>
        <b>{text}</b> <small>{detail.join(' ')}</small>
      </p>
    </li>
  );
}

/** The count, and the last wound of each of the last few fighters to be hurt. */
function summary(who: string, attacks: readonly Attack[]): LogEntry['lines'][number] {
  const hits = attacks.filter(({ event }) => event.hit);
  const wounds = hits.filter(({ event }) => event.effect !== 'none');
  const lastOfEach = new Map(wounds.map(({ event, lines }) => [event.target, lines[0].text]));
  const through = hits.length > wounds.length ? `, ${wounds.length || 'none'} getting through` : '';
  return {
    text: `${who}: ${hits.length === 0 ? 'all miss' : counted(hits.length, 'hit')}${through}.`,
    detail: [...lastOfEach.values()].slice(-SHOWN - 1),
  };
}
