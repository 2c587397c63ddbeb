// Runs ahead of an app that a reviewer opens. The browser lets the page reach its own origin only,
// so what the app asks of other hosts is sent there, to be judged by the verifier's rules.
// v2r puts the run's made-up `login` in front.
/* global login */
(() => {
  // Only this API can keep a page from going to an address that changes data.
  if (!window.navigation) {
    window.stop();
    document.documentElement.textContent = 'This browser cannot keep the app from its backend. Use Chrome or Edge.';
    return;
  }
  const { cookies = {}, storage = {}, session_storage: session = {} } = login;
  for (const [name, value] of Object.entries(cookies)) document.cookie = `${name}=${value}; path=/`;
  for (const [name, value] of Object.entries(storage)) localStorage[name] ??= value;
  for (const [name, value] of Object.entries(session)) sessionStorage[name] ??= value;

  const isOutside = (url) => url.protocol.startsWith('http') && url.origin !== location.origin;

  function viaOwnOrigin(address) {
    const url = URL.parse(address, document.baseURI);
    if (!url || !isOutside(url)) return address;
    return `${location.origin}/__v2r/${url.protocol.slice(0, -1)}/${url.host}${url.pathname}${url.search}`;
  }

  function redirect(owner, method, place) {
    const original = owner[method];
    owner[method] = function (...given) {
      given[place] = viaOwnOrigin(given[place]);
      return original.apply(this, given);
    };
  }
  redirect(XMLHttpRequest.prototype, 'open', 1);
  redirect(Navigator.prototype, 'sendBeacon', 0);

  const { fetch } = window;
  window.fetch = async (...given) => {
    const request = new Request(...given);
    const { url, method, headers, signal } = request;
    if (viaOwnOrigin(url) === url) return fetch(request);
    const body = ['GET', 'HEAD'].includes(method) ? null : await request.blob();
    return fetch(viaOwnOrigin(url), { method, headers, signal, body });
  };

  const { setAttribute } = Element.prototype;
  for (const [{ prototype }, name] of [[HTMLImageElement, 'src'], [HTMLScriptElement, 'src'], [HTMLLinkElement, 'href']]) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, name);
    Object.defineProperty(prototype, name, {
      get,
      set(address) {
        set.call(this, viaOwnOrigin(address));
      },
    });
    prototype.setAttribute = function (attribute, value) {
      setAttribute.call(this, attribute, attribute === name ? viaOwnOrigin(value) : value);
    };
  }

  window.navigation.addEventListener('navigate', (event) => {
    if (event.navigationType !== 'traverse' && isOutside(new URL(event.destination.url))) event.preventDefault();
  });
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
})();
