import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PlayerView } from '../../campaign/shapes.js';
import { capitalised } from '../../core/words.js';
import { WoundMarks } from '../roster/wound-marks.js';
import { campaignsFor } from '../service/campaign-service.js';
import type { ServiceError } from '../service/service.js';
import { go, hrefOf, type PageProps } from '../shell/route.js';
import { TablePage } from '../table/page.js';
import { useTitle } from '../ui/hooks.js';
import { DeadEnd, Loading, Problem } from '../ui/notice.js';
import { usePolling } from '../ui/polling.js';
import { Shield } from '../ui/shield.js';
import { readStored, writeStored } from '../ui/stored.js';
import { rememberCharacter } from './known.js';
import './player.css';

const POLL_MS = 3_000;

interface Polled {
  readonly view?: PlayerView;
  readonly failure?: ServiceError;
}

function usePlayer(key: string): Polled {
  const [polled, setPolled] = useState<Polled>({});
  const isRefused = polled.failure?.code === 'wrong-key' || polled.failure?.code === 'forbidden';
  const source = useMemo(() => {
    let last = '';
    async function refresh(): Promise<void> {
      try {
        const view = await (await campaignsFor(key)).player(key);
        // An unchanged answer must not redraw the page, which may be showing the whole table.
        if (JSON.stringify(view) === last) return;
        last = JSON.stringify(view);
        rememberCharacter(key, `${view.summary.name}, in ${view.campaign}`);
        setPolled({ view });
      } catch (error) {
        last = '';
        setPolled(({ view }) => ({ view, failure: error as ServiceError }));
      }
    }
    return { refresh };
  }, []);
  useEffect(() => void (isRefused && rememberCharacter(key, null)), [isRefused]);
  usePolling(isRefused ? null : source, POLL_MS);
  return isRefused ? { failure: polled.failure } : polled;
}

/** `#/player/KEY` shows a character, and `#/player/KEY/TABLE` their seat. Either moves to a new fight's seat as it starts. */
export function PlayerPage({ route }: PageProps): VNode {
  const [key = '', table] = route.parts;
  return <Player key={key} playerKey={key} table={table} />;
}

function Player({ playerKey, table }: { playerKey: string; table: string | undefined }): VNode {
  const { view, failure } = usePlayer(playerKey);
  const home = `player/${playerKey}`;
  const [latest] = view?.fights ?? [];
  const called = latest?.playing && latest.key ? latest.table : null;
  useEffect(() => {
    // The page moves to a seat only once for each fight, so that a player can come back to their sheet.
    if (!called || readStored(home, null, 'tab') === called) return;
    writeStored(home, called, 'tab');
    go(hrefOf(`${home}/${called}`), { replace: table !== undefined });
  }, [called]);

  if (!view && failure?.code === 'wrong-key')
    return (
      <DeadEnd title="This link opens nothing">
        It may have been cut short or replaced. Ask your GM for a new one.
      </DeadEnd>
    );
  if (!view)
    return failure ? (
      <DeadEnd title="Your character did not load" reload>
        {failure.message}
      </DeadEnd>
    ) : (
      <Loading />
    );
  const seat = view.fights.find((fight) => fight.table === table)?.key;
  if (!seat) return <Sheet view={view} home={home} problem={failure?.message} />;
  return (
    <>
      <p class="back-to-character">
        <a href={hrefOf(home)}>{view.summary.name}’s sheet</a>
      </p>
      <TablePage route={{ page: 'table', parts: [seat], query: new URLSearchParams() }} />
    </>
  );
}

function Sheet({
  view,
  home,
  problem,
}: {
  view: PlayerView;
  home: string;
  problem: string | undefined;
}): VNode {
  const { name, sheet, stats, health, injuries, endurance, uses } = view.summary;
  useTitle(name);
  return (
    <div class="page stack own-character">
      <p class="flourish wraps">{view.campaign}</p>
      <section class="panel stack tight wraps" aria-label="Your character">
        <h1 class="with-shield">
          <Shield name={name} side={0} />
          {name}
        </h1>
        <p>{capitalised(sheet)}</p>
        {stats && <p class="faint">{stats}</p>}
        <WoundMarks injuries={injuries} endurance={endurance} health={health} />
        {uses.map((left) => (
          <p key={left}>{capitalised(left)}</p>
        ))}
      </section>
      <Problem>{problem}</Problem>
      {view.fights.map(({ table, title, playing, key }) => (
        <p key={table} class="panel row apart">
          <b class="wraps">{title}</b>
          {key ? (
            <a class={playing ? 'button primary' : 'button'} href={hrefOf(`${home}/${table}`)}>
              {playing ? 'Take your seat' : 'See how it went'}
            </a>
          ) : (
            <small>Your seat has a new link. Ask your GM for it.</small>
          )}
        </p>
      ))}
      {!view.fights.some(({ playing }) => playing) && (
        <p class="faint">Keep this link. When your next fight starts, this page takes you to your seat.</p>
      )}
    </div>
  );
}
