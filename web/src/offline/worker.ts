/// <reference lib="webworker" />
// The service worker keeps the app's own files, so that it opens with no signal. It never keeps the API's answers.

import '../notifications/worker';
import '../share/worker';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. Each language but English has a file of its own, which is not among `files`. */
declare const APP_SHELL: { version: string; files: string[]; languages: Record<string, string> };

const { version, files, languages } = APP_SHELL;
const home = self.registration.scope;
const languageFile = languages[new URLSearchParams(self.location.search).get('language') ?? ''];

/** After a change of language, all the rest is there already. */
async function keep(paths: string[]): Promise<void> {
  const cache = await caches.open(version);
  const kept = await Promise.all(paths.map((path) => cache.match(path, { ignoreVary: true })));
  await cache.addAll(paths.filter((path, index) => path === home || !kept[index]));
}

async function dropOtherVersions(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name !== version && name !== 'shared');
  await Promise.all(names.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The server's page if it answers soon, so that an upgrade shows at once; otherwise the one that was kept. */
async function page(): Promise<Response> {
  const fresh = await fetch(home, { signal: AbortSignal.timeout(4000) }).catch(() => undefined);
  const cache = await caches.open(version);
  const kept = await cache.match(home, { ignoreVary: true });
  if (!fresh?.ok) return kept ?? fresh ?? Response.error();
  // The same page may come with another policy, for another base map. A newer page is for the next worker to keep.
  if ((await kept?.text()) === (await fresh.clone().text()))
    await cache.put(home, fresh.clone()).catch(() => undefined);
  return fresh;
}

self.addEventListener('install', (event) => {
  event.waitUntil(keep([home, ...files, ...(languageFile ? [languageFile] : [])]));
});

self.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.slice(home.length).replace(/[?#].*/, '');
  if (request.method !== 'GET' || !request.url.startsWith(home)) return;
  if (path === '') event.respondWith(page());
  else if (files.includes(path) || Object.values(languages).includes(path))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

export {};
