import type { VNode } from 'preact';
import { ServiceError } from '../service/service.js';
import type { PageProps } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { messageOf } from '../ui/hooks.js';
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
  const { view, connection, failure } = useLive(tableKey, id);
  if (failure) return <Shut failure={failure} />;
  if (!view) {
    return (
      <Loading>
        {connection === 'reconnecting' ? 'No answer from the server. Still trying…' : 'Finding your seat…'}
      </Loading>
    );
  }
  return <Screen key={view.id} pass={{ id: view.id, key: tableKey }} live={view} connection={connection} />;
}

function Shut({ failure }: { failure: unknown }): VNode {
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
