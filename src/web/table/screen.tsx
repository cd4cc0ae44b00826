import type { VNode } from 'preact';
import type { ConflictView, Connection, Pass } from '../service/service.js';
import { CatchUp, useCatchUp } from './catch-up.js';
import { Clock } from './clock.js';
import { useCommands } from './commands.js';
import { type Table, TableContext } from './context.js';
import { Ending } from './ending.js';
import { useFitToScreen } from './fit.js';
import { Welcome } from './gm/welcome.js';
import { Heading } from './heading.js';
import { Herald } from './herald.js';
import { lastId, useLog } from './log.js';
import { OddsPanel } from './odds.js';
import { SkirmishBoard } from './skirmish/board.js';
import { Story } from './story.js';
import { WagerBoard } from './wager/board.js';
import { useSuspense } from './wager/suspense.js';

interface ScreenProps {
  readonly pass: Pass;
  readonly live: ConflictView;
  readonly connection: Connection;
}

/** One conflict, as one key sees it. */
export function Screen({ pass, live, connection }: ScreenProps): VNode {
  const view = useSuspense(live);
  const revealing = view !== live;
  const { entries, earlier } = useLog(pass, live);
  const away = useCatchUp(pass, view);
  const commands = useCommands(pass, revealing, away.dismiss);
  const log = revealing ? entries.filter(({ id }) => id <= lastId(view.log)) : entries;
  const table: Table = { ...commands, pass, view, log, gm: view.role === 'gm' };
  const tv = view.role === 'spectator';
  useFitToScreen(tv);

  return (
    <TableContext.Provider value={table}>
      <div class={tv ? 'page table tv' : 'page table'}>
        <Heading />
        <div class="lists stack">
          {connection === 'reconnecting' && (
            <p class="notice problem lost" role="alert">
              The connection is lost, so this may be out of date. Reconnecting…
            </p>
          )}
          {away.since !== null && <CatchUp since={away.since} onDone={away.dismiss} />}
          {table.gm && <Welcome />}
          {view.result ? <Ending result={view.result} /> : <Herald revealing={revealing} />}
          <Clock />
          {view.system === 'wager' ? (
            <WagerBoard latest={entries} revealing={revealing} />
          ) : (
            <SkirmishBoard />
          )}
        </div>
        <div class="margin stack">
          {view.oddsOffered && !view.result && <OddsPanel />}
          <Story earlier={earlier} />
        </div>
      </div>
    </TableContext.Provider>
  );
}
