// This takes the place of a service worker that served the earlier app from its cache. Browsers
// keep such a worker until its own address gives them another, so leave this file where it is.
// It answers no request. It stays registered, because push subscriptions end with a registration.
self.addEventListener('install', (event) => {
  event.stopImmediatePropagation();
  self.skipWaiting();
});

self.addEventListener('activate', (event) => {
  event.stopImmediatePropagation();
  event.waitUntil(dropCachedApp().finally(reloadVisibleTabs));
});

/** Other apps on this origin keep their caches. */
async function dropCachedApp() {
  const { scope } = self.registration;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const pages = [scope, `${scope}index.html`].map((page) => cache.match(page, { ignoreSearch: true }));
    if ((await Promise.all(pages)).some(Boolean)) await caches.delete(name);
  }
}

/** Only those that the old worker served. A tab in the background may hold a form not yet sent. */
async function reloadVisibleTabs() {
  for (const tab of await self.clients.matchAll({ type: 'window' })) {
    if (tab.visibilityState === 'visible') reload(tab);
  }
}

/** Going to the same address loads nothing if that has a fragment, as a router in hash mode gives it. */
function reload(tab) {
  const url = new URL(tab.url);
  if (url.hash) url.search += `${url.search && '&'}updated`;
  tab.navigate(url).catch(() => {});
}
