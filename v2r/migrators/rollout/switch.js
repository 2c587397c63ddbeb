// Starts the app that serves this address, and loads the page again when the other app's turn comes.
// v2r puts `site` in front: {mode, base, routes: [{route, expression, app}], pages, copies}.
/* global site, leadToOwnCopies */

function appFor(path) {
  const plain = decoded(path).replace(/\/+$/, '');
  const found = site.routes.find(({ expression }) => new RegExp(`^(?:${expression})$`, 'i').test(plain));
  if (found?.app === 'only react') return 'react';
  // A list that is missing or broken sends everything back, as Vue is the app that is known to work.
  const { backToVue } = window;
  return found && Array.isArray(backToVue) && !backToVue.includes(found.route) ? found.app : 'vue';
}

function decoded(path) {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

function currentPath() {
  if (site.mode === 'none') return '/';
  if (site.mode === 'hash') return location.hash.replace(/^#\/?/, '/').replace(/[?#].*/, '');
  const { pathname } = location;
  const hasBase = `${pathname}/`.toLowerCase().startsWith(`${site.base.toLowerCase()}/`);
  return hasBase ? pathname.slice(site.base.length) : pathname;
}

const running = appFor(currentPath());
let isFollowing = false;

function leaveIfMisplaced() {
  if (appFor(currentPath()) !== running) location.reload();
}

/** Stops a navigation after the app's own global guards, before the other app's page can mount here. */
function follow(router) {
  if (router.mode === 'abstract') return;
  isFollowing = true;
  // A redirect from an address that was typed, or reached by Back, must not add to the history.
  let write = 'replaceState';
  addEventListener('popstate', () => (write = 'replaceState'), { capture: true });
  // In the React app, React Router's links share `navigate` with these two.
  for (const method of router.history.navigate ? ['navigate'] : ['push', 'replace']) {
    const navigate = router.history[method];
    router.history[method] = function (...given) {
      write = `${method === 'navigate' ? given[0] : method}State`;
      return navigate.apply(this, given);
    };
  }
  router.beforeEach((to, _from, next) => {
    if (appFor(to.path) === running) return next();
    // After Back and Forward the address has changed already.
    if (appFor(currentPath()) !== running) return leaveIfMisplaced();
    const address = site.mode === 'hash' ? `#${to.fullPath}` : site.base + to.fullPath;
    history[write](null, '', address);
  });
}

/** React Router writes the address and then tells its subscribers, who must not show the other app's page. */
function followDataRouter(router) {
  const { subscribe } = router;
  router.subscribe = (listener) => subscribe((...given) => appFor(currentPath()) === running && listener(...given));
}

/** Vue announces no router, but leaves each component on its element. */
function followVueOnceMounted() {
  const observer = new MutationObserver(() => {
    const router = [...document.querySelectorAll('body *')].map((each) => each.__vue__?.$router).find(Boolean);
    if (!router) return;
    observer.disconnect();
    follow(router);
  });
  observer.observe(document.documentElement, { childList: true, subtree: true });
}

// These also catch what no guard sees, such as a redirect in Vue's first navigation.
for (const method of ['pushState', 'replaceState']) {
  const write = history[method];
  history[method] = function (...given) {
    write.apply(this, given);
    leaveIfMisplaced();
  };
}
for (const event of ['popstate', 'hashchange']) addEventListener(event, () => isFollowing || leaveIfMisplaced());
addEventListener('pageshow', leaveIfMisplaced);

if (running === 'react') addEventListener('v2r:router', ({ detail }) => (detail.subscribe ? followDataRouter : follow)(detail));
else if (site.mode !== 'none') followVueOnceMounted();

document.documentElement.dataset.servedBy = running;
// Where a server fills in the pages, they are in the document.
const page = site.pages?.[running] ?? document.getElementById(`page-of-${running}`).textContent;
document.write(running === 'react' && site.copies ? leadToOwnCopies(site.copies, page, site.base) : page);
