import { useState } from 'preact/hooks';
import { useWindowEvent } from '../ui/hooks.js';

/** `#/page/part/part?query`. It all sits in the fragment, so no key reaches a server's log. */
export interface Route {
  readonly page: string;
  readonly parts: readonly string[];
  readonly query: URLSearchParams;
}

export interface PageProps {
  readonly route: Route;
}

export function parseRoute(hash: string): Route {
  const [path, ...query] = hash.replace(/^#\/?/, '').split('?');
  const [page = '', ...parts] = path.split('/').filter(Boolean);
  return { page, parts, query: new URLSearchParams(query.join('?')) };
}

/** `path` is made of page names, ids and keys, which need no escaping. Anything else goes in `query`. */
export function hrefOf(path: string, query: Readonly<Record<string, string | undefined>> = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== undefined);
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

export function go(href: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace) location.replace(href);
  else location.hash = href;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useWindowEvent('hashchange', () => setRoute(parseRoute(location.hash)));
  return route;
}
