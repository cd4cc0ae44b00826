import type { VNode } from 'preact';
import { connect } from '../service/connect.js';
import { isLocalKey } from '../service/local-keys.js';
import type { Credentials } from '../service/service.js';
import { hasCode, ServiceError } from '../service/service.js';
import { tableHref } from '../shell/keys.js';
import { unansweredReissue } from '../shell/reissues.js';
import type { PageProps } from '../shell/route.js';
import { go } from '../shell/route.js';
import { type Site, SiteContext, useSite } from '../shell/site.js';
import { messageOf, useLoad } from '../ui/hooks.js';
import { DeadEnd, Loading } from '../ui/notice.js';
import { useLive } from './live.js';
import { Screen } from './screen.js';
import './table.css';
import './story.css';

/** `#/table/KEY`, or `#/table/KEY/ID` for an earlier conflict. */
export function TablePage({ route }: PageProps): VNode {
  const [key = '', id] = route.parts;
  return <Watch key={`${key}/${id}`} tableKey={key} id={id} />;
}

function Watch({ tableKey, id }: { tableKey: string; id: string | undefined }): VNode {
  const { view, player, lost, refusal, failure } = useLive(tableKey, id);
  const site = useTableSite(tableKey, view !== null);
  const reissuedAt = hasCode(failure, 'wrong-key') && unansweredReissue(tableKey)?.id;
  if (reissuedAt) return <Reissuing credentials={{ id: reissuedAt, key: tableKey }} />;
  if (failure) return <CannotOpen failure={failure} />;
  if (!view)
    return (
      <Loading>
        {lost ? `${refusal ?? 'No answer from the server.'} Still trying…` : 'Finding your seat…'}
      </Loading>
    );
  return (
    <SiteContext.Provider value={site}>
      <Screen
        key={view.id}
        credentials={{ id: view.id, key: tableKey }}
        live={view}
        player={player}
        lost={lost}
        refusal={refusal}
      />
    </SiteContext.Provider>
  );
}

/** The facts of whatever keeps this table, which differ from the page's if a server has come up since. */
function useTableSite(key: string, answered: boolean): Site {
  const site = useSite();
  const local = isLocalKey(key);
  const cameUp = answered && !local && site.facts.kind === 'local';
  const { value: server } = useLoad(async () => (cameUp ? connect() : null), [cameUp]);
  return { ...site, facts: { ...(server ?? site).facts, kind: local ? 'local' : 'server' } };
}

/** This browser has replaced the GM's key, and has yet to hear the new one. */
function Reissuing({ credentials }: { credentials: Credentials }): VNode {
  const { service } = useSite();
  const { error } = useLoad(async () => {
    const { reissueGmKey } = await import('./gm/reissue.js');
    go(tableHref(await reissueGmKey(service, credentials)), { replace: true });
  }, []);
  return error ? <CannotOpen failure={error} /> : <Loading />;
}

function CannotOpen({ failure }: { failure: unknown }): VNode {
  const { facts } = useSite();
  const code = failure instanceof ServiceError ? failure.code : null;
  if (code === 'wrong-key') {
    return (
      <DeadEnd title="This link opens nothing" reload={facts.kind === 'local'}>
        {facts.kind === 'local'
          ? 'No server answers here, and this browser holds no such game.'
          : 'It may have been cut short or replaced, or its conflict deleted. Ask your GM for a new one.'}
      </DeadEnd>
    );
  }
  if (code === 'not-found') return <DeadEnd title="This conflict is gone">The GM has deleted it.</DeadEnd>;
  return (
    <DeadEnd title="This conflict cannot be opened" reload>
      {messageOf(failure)}
    </DeadEnd>
  );
}
