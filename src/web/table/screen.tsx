import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ConflictView, Credentials } from '../service/service.js';
import { Loading } from '../ui/notice.js';
import { useStayAwake } from './awake.js';
import { CatchUp, useCatchUp } from './catch-up.js';
import { ChooseAgain } from './choose-again.js';
import { Clock } from './clock.js';
import { useCommands } from './commands.js';
import { isLive, type Table, TableContext, useTable } from './context.js';
import { CoverButton, Covered } from './covered.js';
import { useDevice } from './device.js';
import { Ending } from './ending.js';
import { useFitToScreen } from './fit.js';
import { ChannelFault } from './gm/channel-fault.js';
import { Welcome } from './gm/welcome.js';
import { Heading } from './heading.js';
import type { Live } from './live.js';
import { lastId, useLog } from './log.js';
import { OddsPanel } from './odds.js';
import { screensOf } from './screens.js';
import { useSpectator } from './spectator.js';
import { Status } from './status.js';
import { Story } from './story.js';

interface ScreenProps extends Pick<Live, 'player' | 'lost' | 'refusal'> {
  readonly credentials: Credentials;
  readonly live: ConflictView;
}

/** One conflict, as one key sees it. On a shared device, the GM's hidden figures are covered. */
export function Screen({ credentials, live, player, lost, refusal }: ScreenProps): VNode {
  const { hidden } = screensOf(live);
  const secrets = useDevice(live).shared && live.role === 'gm' && Boolean(hidden?.heldIn(live));
  const spectator = useSpectator(credentials, live, secrets);
  const [uncovered, setUncovered] = useState<boolean | null>(null);
  const away = useCatchUp(credentials, live);
  useStayAwake(isLive(live));

  // Covering or uncovering remounts the page, to drop the story that it had fetched, so the focus must be put back.
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (uncovered !== null) bar.current?.querySelector('button')?.focus();
  }, [uncovered]);
  useLayoutEffect(() => setUncovered(null), [secrets]);

  if (secrets && !spectator) return <Loading>Covering the hidden figures…</Loading>;
  const cover = uncovered ? null : spectator;
  return (
    <Layout
      key={cover ? 'covered' : live.role}
      credentials={credentials}
      reader={cover?.credentials ?? credentials}
      live={cover && hidden ? hidden.cover(cover.whole, cover.view) : live}
      whole={cover?.whole ?? null}
      onSent={away.dismiss}
    >
      {lost && (
        <p class="notice problem lost" role="alert">
          The connection is lost, so this may be out of date. {refusal} Reconnecting…
        </p>
      )}
      {secrets && (
        <section ref={bar} class={`notice row apart ${cover ? '' : 'problem'}`} aria-label="Shared screen">
          <p>
            {cover
              ? 'Players can see this screen, so hidden figures are covered.'
              : 'Hidden figures are in plain view.'}
          </p>
          <CoverButton what="the hidden figures" uncovered={!cover} onChange={setUncovered} />
        </section>
      )}
      {player && live.role === 'spectator' && isLive(live) && (
        <p class="notice" role="status">
          You have no seat just now, so you are watching. Keep this link: it will follow you to your next one.
        </p>
      )}
      {away.since !== null && <CatchUp since={away.since} onDone={away.dismiss} />}
    </Layout>
  );
}

interface LayoutProps extends Pick<Table, 'credentials' | 'reader'> {
  /** The latest view, with hidden figures taken out while they are covered. */
  readonly live: ConflictView;
  /** While they are covered, the GM's view that still has them. Otherwise null. */
  readonly whole: ConflictView | null;
  readonly onSent: () => void;
  /** Notices, for the top of the page. */
  readonly children: ComponentChildren;
}

function Layout({ credentials, reader, live, whole, onSent, children }: LayoutProps): VNode {
  const screens = screensOf(live);
  const view = screens.useShownView(live);
  const revealing = view !== live;
  const { entries, earlier } = useLog(reader, live);
  const commands = useCommands(credentials, revealing, onSent);
  const log = revealing ? entries.filter(({ id }) => id <= lastId(view.log)) : entries;
  const table: Table = {
    ...commands,
    credentials,
    reader,
    view,
    whole: whole ?? view,
    screens,
    log,
    gm: view.role === 'gm',
  };
  const tv = view.role === 'spectator';
  useFitToScreen(tv);

  return (
    <TableContext.Provider value={table}>
      <div class={tv ? 'page table tv' : 'page table'}>
        <Heading />
        <div class="stack">
          {children}
          {table.gm && <Welcome />}
          {view.result ? <Ending result={view.result} /> : <Status revealing={revealing} />}
          {!revealing && <ChooseAgain />}
          <Clock />
          <ChannelFault />
          <screens.Board latest={entries} revealing={revealing} />
        </div>
        <div class="sidebar stack">
          {!view.result && <Odds />}
          <Story earlier={earlier} />
        </div>
      </div>
    </TableContext.Provider>
  );
}

/** On a shared device, odds that the players may not have are covered. */
function Odds(): VNode | null {
  const { view, whole, gm } = useTable();
  const { shared, chosen } = useDevice(view);
  if (!view.oddsOffered) {
    return view.settings.advice ? (
      <section class="panel faint" aria-label="No odds">
        {view.oddsWithheld}
      </section>
    ) : null;
  }
  return (
    <Covered secret={view !== whole || (gm && shared && chosen && !view.settings.advice)} what="the odds">
      <OddsPanel />
    </Covered>
  );
}
