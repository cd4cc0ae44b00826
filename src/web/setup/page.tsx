import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CampaignLists } from '../../campaign/line-up.js';
import { useCampaign } from '../campaign/current.js';
import { Unreachable } from '../campaign/unreachable.js';
import type { Previous } from '../shell/previous.js';
import { hrefOf, type PageProps } from '../shell/route.js';
import { messageOf, useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Loading, Problem } from '../ui/notice.js';
import { NewConflict } from './conflict.js';
import type { Draft } from './draft.js';
import { draftOf, encounterOf, hasIds } from './encounter.js';
import { nextFight, SEQUELS } from './next-fight.js';
import { useOpening } from './opening.js';
import { playIn, playQuery, type Setup, unfinished } from './play.js';
import { ComesNext, usePrevious } from './previous.js';
import { draftTitle } from './side.js';
import { type HrefFor, Starts } from './starts.js';

/** What the address opens: `resume` is what was left unfinished, and `same` the last conflict's people. */
function startOf(
  query: URLSearchParams,
  draft: Draft | null | undefined,
  lists: CampaignLists,
  previous?: Previous | null,
): Setup | null {
  const play = playIn(query);
  const left = query.has('resume') && unfinished(lists);
  if (left) return { ...left, play };
  if (previous && query.has('same')) return { encounter: nextFight(previous, lists), play };
  return draft ? { encounter: encounterOf(draft, lists), play } : null;
}

/** `#/new`, with what `startOf`, `useOpening` and `playIn` read. */
export function SetupPage({ route }: PageProps): VNode {
  useTitle('New conflict');
  const { after } = playIn(route.query);
  const { draft, problem } = useOpening(route);
  const { previous, error, lists } = usePrevious(after);
  const { isLoaded } = useCampaign();
  const hrefFor: HrefFor = (query) => hrefOf('new', { ...query, after: after ?? query.after });
  const heading = useRef<HTMLHeadingElement>(null);
  const opened = useRef(route);
  // The list of starting points and the form are one page to the router, and two to a reader.
  useLayoutEffect(() => {
    if (opened.current === route) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [route]);
  if (after && previous?.credentials.key !== after && !error) return <Loading />;
  const start = startOf(route.query, draft, lists, previous);

  return (
    <div class="page stack">
      <div class="row apart">
        <h1 ref={heading} tabIndex={-1}>
          {start ? `Set up a ${start.encounter.rules.system}` : 'A new conflict'}
        </h1>
        {start && <a href={hrefFor({})}>Start from something else</a>}
      </div>
      {after && previous && <ComesNext previous={previous} />}
      <Problem>{problem ?? (error ? messageOf(error) : null)}</Problem>
      {start && hasIds(draft ?? start.encounter) && !isLoaded ? (
        <Unreachable />
      ) : start ? (
        <NewConflict key={route} start={start} lists={lists} previous={previous?.view} />
      ) : (
        <>
          <Resume hrefFor={hrefFor} lists={lists} />
          {after && previous && (
            <a class="panel start" href={hrefFor({ same: 'yes' })}>
              <Icon name="people" />
              <b>{SEQUELS[previous.view.system].title}</b>
              <small>{SEQUELS[previous.view.system].summary}</small>
            </a>
          )}
          <Starts hrefFor={hrefFor} />
        </>
      )}
    </div>
  );
}

function Resume({ hrefFor, lists }: { hrefFor: HrefFor; lists: CampaignLists }): VNode | null {
  const setup = unfinished(lists);
  if (!setup) return null;
  const title = draftTitle(draftOf(setup.encounter, lists));
  return (
    <a class="panel start" href={hrefFor({ ...playQuery(setup.play), resume: 'yes' })}>
      <Icon name="quill" />
      <b>Go on where you left off</b>
      <small class="wraps">You were setting up “{title}”.</small>
    </a>
  );
}
