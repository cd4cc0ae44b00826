import { parseRoute } from './shell/route.js';

/** The pages that a player's link leads to. They fetch only what they need. */
const PLAYERS_PAGES = ['table', 'rules'];

/** Has the browser keep the whole app, once any other page is opened. Plain HTTP on a LAN allows no service worker. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  function keep(): void {
    if (PLAYERS_PAGES.includes(parseRoute(location.hash).page)) return;
    removeEventListener('hashchange', keep);
    navigator.serviceWorker.register('./sw.js').catch(console.warn);
  }
  addEventListener('hashchange', keep);
  addEventListener('load', keep);
}
