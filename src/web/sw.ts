/// <reference lib="webworker" />
import { PrecacheController } from 'workbox-precaching';

// The service worker, which keeps the app for use offline. Workbox's ready-made one deletes the files of the version
// before as soon as it takes over, and a page that is still open has yet to load some of those.

declare const self: ServiceWorkerGlobalScope;

const files = new PrecacheController();
files.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  void files.install(event);
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Deletes every other version's files, unless a page may be using them or they are those of a newer one. */
async function tidy(event: FetchEvent): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && pages.every(({ id }) => id === event.resultingClientId))
    await files.activate(event);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  // A chat app may add a query to a link. Routes are in the fragment, so no other path is answered with the page.
  const url = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  // An asset's name holds a hash of its contents, so one from an older version is found by name.
  const key = url.startsWith(`${self.registration.scope}assets/`) ? url : files.getCacheKeyForURL(url);
  if (!key || request.method !== 'GET') return;
  event.respondWith(caches.match(key, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  if (request.mode === 'navigate') event.waitUntil(tidy(event));
});
