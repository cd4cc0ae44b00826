import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { PendingQuestion } from '../ui/ask.js';
import { useLoad } from '../ui/hooks.js';
import { DeadEnd, Loading } from '../ui/notice.js';
import { Toasts } from '../ui/toast.js';
import { Masthead } from './masthead.js';
import { PAGES } from './pages.js';
import { type PageProps, type Route, useRoute } from './route.js';
import { type Site, SiteContext } from './site.js';

export function App({ connecting }: { connecting: Promise<Site> }): VNode {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(route.page);
  useEffect(() => {
    if (shown.current === route.page) return;
    shown.current = route.page;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [route.page]);

  return (
    <Boundary route={route}>
      <Masthead page={route.page} onSkip={() => main.current?.focus()} />
      <main ref={main} tabIndex={-1}>
        {Object.hasOwn(PAGES, route.page) ? (
          <Boundary route={route}>
            <LazyPage key={route.page} route={route} connecting={connecting} />
          </Boundary>
        ) : (
          <DeadEnd title="No such page">This address leads nowhere. Was the link cut short?</DeadEnd>
        )}
      </main>
      <PendingQuestion />
      <Toasts />
    </Boundary>
  );
}

/** Has the browser report it as an uncaught error. Old televisions have no `reportError`. */
function report(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

/** Shows a message in place of whatever throws while it is drawn, until the address changes. */
function Boundary({ route, children }: { route: Route; children: ComponentChildren }): ComponentChildren {
  const [crash, forget] = useErrorBoundary(report);
  useEffect(() => forget, [route]);
  if (!crash) return children;
  return (
    <DeadEnd title="Something went wrong" reload>
      Every move already made is safe.
    </DeadEnd>
  );
}

function LazyPage({ route, connecting }: PageProps & { connecting: Promise<Site> }): VNode {
  const { value, error } = useLoad(() => Promise.all([PAGES[route.page].load(), connecting]), []);
  if (error) {
    return (
      <DeadEnd title="This page did not load" reload>
        Check the connection, then reload.
      </DeadEnd>
    );
  }
  if (!value) return <Loading />;
  const [Page, site] = value;
  return (
    <SiteContext value={site}>
      <Page route={route} />
    </SiteContext>
  );
}
