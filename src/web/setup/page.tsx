import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { titleOf } from '../../scenario/billing.js';
import { ROSTER } from '../roster/character.js';
import type { ConflictView } from '../service/service.js';
import { tableHref } from '../shell/keys.js';
import { hrefOf, type PageProps } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { messageOf, useLoad, useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Loading, Problem } from '../ui/notice.js';
import { useOpening } from './address.js';
import { sameCast } from './cast.js';
import { SetupForm } from './form.js';
import { packScenario } from './link.js';
import { type HrefFor, Starts } from './starts.js';

/** `#/new`, with what `useOpening` reads, and `after`: the GM's key to a table at which this comes next. */
export function SetupPage({ route }: PageProps): VNode {
  useTitle('New conflict');
  const { service } = useSite();
  const after = route.query.get('after') ?? undefined;
  const { draft, problem } = useOpening(route);
  const { value: previous, error } = useLoad<ConflictView | null>(
    async () => (after ? service.view({ key: after, id: (await service.table(after)).current }) : null),
    [after],
  );
  const hrefFor: HrefFor = (query) => hrefOf('new', { ...query, after });
  const cast = useMemo(() => previous && packScenario(sameCast(previous, ROSTER.read().items)), [previous]);
  const heading = useRef<HTMLHeadingElement>(null);
  const opened = useRef(route);
  // The list of starting points and the form are one page to the router, and two to a reader.
  useLayoutEffect(() => {
    if (opened.current === route) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [route]);
  if (after && !previous && !error) return <Loading />;

  return (
    <div class="page stack">
      <div class="row apart">
        <h1 ref={heading} tabIndex={-1}>
          {draft ? `Set up a ${draft.system}` : 'A new conflict'}
        </h1>
        {draft && <a href={hrefFor({})}>Start from something else</a>}
      </div>
      {after && previous && (
        <p class="notice">
          This comes next at the table of <a href={tableHref(after)}>{titleOf(previous)}</a>. Everyone keeps
          their link.
        </p>
      )}
      <Problem>{problem ?? (error ? messageOf(error) : null)}</Problem>
      {draft ? (
        <SetupForm key={route} start={draft} after={after} carried={previous?.settings} hrefFor={hrefFor} />
      ) : (
        <>
          {cast && (
            <a class="panel start" href={hrefFor({ s: cast })}>
              <Icon name="people" />
              <b>{previous?.system === 'wager' ? 'It comes to blows' : 'The next fight'}</b>
              <small>
                {previous?.system === 'wager'
                  ? 'A skirmish between the same people, armed as the roster has them.'
                  : 'Whoever still stands, with their injuries, under the same rules.'}
              </small>
            </a>
          )}
          <Starts hrefFor={hrefFor} />
        </>
      )}
    </div>
  );
}
