import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listed } from '../../core/words.js';
import { ROSTER } from '../roster/character.js';
import { useCollection } from '../roster/collection.js';
import { hrefOf, type PageProps } from '../shell/route.js';
import { messageOf, useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Loading, Problem } from '../ui/notice.js';
import { sameCast } from './cast.js';
import { SetupForm } from './form.js';
import { packScenario } from './link.js';
import { useOpening } from './opening.js';
import { playIn, playQuery, unfinished } from './play.js';
import { ComesNext, type Previous, usePrevious } from './previous.js';
import { draftTitle } from './side.js';
import { type HrefFor, Starts } from './starts.js';

/** `#/new`, with what `useOpening` and `playIn` read. */
export function SetupPage({ route }: PageProps): VNode {
  useTitle('New conflict');
  const play = playIn(route.query);
  const { after } = play;
  const { draft, problem } = useOpening(route);
  const { value: previous, error } = usePrevious(after);
  const hrefFor: HrefFor = (query) => hrefOf('new', { ...query, after: after ?? query.after });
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
      {after && previous && <ComesNext after={after} previous={previous} />}
      <Problem>{problem ?? (error ? messageOf(error) : null)}</Problem>
      {draft ? (
        <SetupForm key={route} start={{ draft, play }} previous={previous?.view} />
      ) : (
        <>
          <Resume hrefFor={hrefFor} />
          {previous && <SameCast previous={previous} hrefFor={hrefFor} />}
          <Starts hrefFor={hrefFor} />
        </>
      )}
    </div>
  );
}

function Resume({ hrefFor }: { hrefFor: HrefFor }): VNode | null {
  const work = unfinished();
  return (
    work && (
      <a class="panel start" href={hrefFor({ ...playQuery(work.play), resume: 'yes' })}>
        <Icon name="quill" />
        <b>Go on where you left off</b>
        <small class="wraps">You were setting up “{draftTitle(work.draft)}”.</small>
      </a>
    )
  );
}

function SameCast({ previous: { view, began }, hrefFor }: { previous: Previous; hrefFor: HrefFor }): VNode {
  const { title, summary, draft, fromRoster } = sameCast(view, began, useCollection(ROSTER).items);
  return (
    <a class="panel start" href={hrefFor({ s: packScenario(draft) })}>
      <Icon name="people" />
      <b>{title}</b>
      <small>
        {summary} {fromRoster.length > 0 && `The roster has the later word on ${listed(fromRoster)}.`}
      </small>
    </a>
  );
}
