// Work that takes real time. Virtual time stands still until it is done.
import { real } from './clock.js';

export const loading = (() => {
  const PATIENCE = 30_000;
  const NAVIGATION_PATIENCE = 1500;
  const WORKER_PATIENCE = 3000;
  const FRAME_PATIENCE = 5000;
  const jobs = new Set();
  const watched = new Set();
  const beforeData = new Set();
  const say = console.debug.bind(console);

  function hold(patience = PATIENCE) {
    const job = { until: real.now() + patience };
    jobs.add(job);
    return () => jobs.delete(job);
  }

  function track(promise) {
    return promise.finally(hold());
  }

  function after(owner, names, then) {
    for (const name of names) {
      const original = owner[name];
      owner[name] = function (...args) {
        return then(original.apply(this, args), this, args);
      };
    }
  }

  function untilEvent(target, types, patience) {
    const release = hold(patience);
    for (const type of types) target.addEventListener(type, release, { once: true });
  }

  after(window, ['fetch', 'createImageBitmap'], track);
  after(Response.prototype, ['json', 'text', 'blob', 'arrayBuffer', 'formData'], track);
  after(Blob.prototype, ['text', 'arrayBuffer'], track);
  if (window.SubtleCrypto)
    after(SubtleCrypto.prototype, ['digest', 'encrypt', 'decrypt', 'sign', 'importKey'], track);
  if (window.Clipboard) after(Clipboard.prototype, ['readText'], track);
  after(XMLHttpRequest.prototype, ['send'], (_, request) => {
    if (request.readyState === XMLHttpRequest.OPENED) untilEvent(request, ['loadend']);
  });
  // The page can answer no question during a synchronous request. See network/pacing.py.
  const synchronous = new WeakMap();
  after(XMLHttpRequest.prototype, ['open'], (_, request, args) => void synchronous.set(request, args.length > 2 && !args[2]));
  const { send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.send = function (...args) {
    if (!synchronous.get(this)) return send.apply(this, args);
    say('v2r: a synchronous request begins');
    try {
      return send.apply(this, args);
    } finally {
      say('v2r: a synchronous request ends');
    }
  };
  after(FileReader.prototype, ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString'], (_, reader) =>
    untilEvent(reader, ['loadend']),
  );
  after(HTMLImageElement.prototype, ['decode'], track);
  after(OffscreenCanvas.prototype, ['convertToBlob'], track);
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (callback, ...rest) {
    toBlob.call(this, (blob) => (release(), callback(blob)), ...rest);
    const release = hold();
  };
  after(IDBFactory.prototype, ['open', 'deleteDatabase'], (request) => {
    untilEvent(request, ['success', 'error', 'blocked']);
    return request;
  });
  after(IDBDatabase.prototype, ['transaction'], (transaction) => {
    untilEvent(transaction, ['complete', 'abort']);
    return transaction;
  });
  after(Worker.prototype, ['postMessage'], (_, worker) => untilEvent(worker, ['message', 'error'], WORKER_PATIENCE));
  after(History.prototype, ['go', 'back', 'forward'], () =>
    untilEvent(window, ['popstate'], NAVIGATION_PATIENCE),
  );
  window.navigation?.addEventListener('navigate', (event) => {
    if (!event.destination.sameDocument) hold(NAVIGATION_PATIENCE);
  });

  after(Document.prototype, ['createElement'], (element) => {
    if (element.localName === 'script' || element.localName === 'link') {
      watched.add(element);
      for (const type of ['load', 'error'])
        element.addEventListener(type, () => watched.delete(element));
    }
    return element;
  });
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    ...source,
    set(url) {
      source.set.call(this, url);
      watched.add(this);
    },
  });

  // A frame that downloads its address, or is refused it, never says that it is done. Other hosts are refused.
  const frames = document.getElementsByTagName('iframe');
  const framesDue = new WeakMap();
  const isOwn = ({ src, srcdoc }) => srcdoc || src.startsWith(`${location.origin}/`) || /^(blob|data):/.test(src);
  document.addEventListener('load', (event) => framesDue.delete(event.target), true);
  new MutationObserver((changes) => {
    for (const frame of frames) {
      const startsIt = (change) =>
        change.attributeName ? change.target === frame : [...change.addedNodes].some((each) => each.contains(frame));
      if (isOwn(frame) && changes.some(startsIt)) framesDue.set(frame, real.now() + FRAME_PATIENCE);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['src', 'srcdoc'] });

  // An editor writes a document into its frame, and starts when the stylesheets there have come.
  const stylesDue = new WeakMap();
  function awaitsStyles(frame) {
    const links = frame.contentDocument?.querySelectorAll('link[rel=stylesheet][href]:not([disabled])') ?? [];
    for (const link of links) {
      if (stylesDue.has(link)) continue;
      stylesDue.set(link, link.sheet ? 0 : real.now() + FRAME_PATIENCE);
      for (const type of ['load', 'error']) link.addEventListener(type, () => stylesDue.set(link, 0));
    }
    return [...links].some((link) => real.now() < stylesDue.get(link));
  }

  function isLoading(element) {
    if (element.localName === 'img') {
      // What is out of sight is pictured too.
      if (element.loading === 'lazy') element.loading = 'eager';
      return !element.complete;
    }
    if (!element.isConnected) return false;
    if (element.localName === 'link')
      return element.rel === 'stylesheet' && element.href && !element.disabled;
    return element.src && !element.noModule && /^$|javascript|module/.test(element.type);
  }

  const busy = () =>
    document.readyState !== 'complete' ||
    document.fonts.status !== 'loaded' ||
    [...jobs].some(({ until }) => real.now() < until) ||
    [...frames].some((each) => real.now() < framesDue.get(each) || awaitsStyles(each)) ||
    [...watched, ...document.images].filter(isLoading).length > 0;

  /** Resolves to whether there was anything to wait for. */
  async function finish() {
    const start = real.now();
    if (!busy()) return false;
    while (busy()) {
      if (real.now() - start > 2 * PATIENCE) throw new Error('the page never finishes loading');
      await new Promise((resolve) => real.setTimeout(resolve, 10));
    }
    return true;
  }

  /** For a lazy module, or a socket that opens. */
  function trackBeforeData(promise) {
    beforeData.add(promise);
    return track(promise).finally(() => beforeData.delete(promise));
  }

  /** Code loads before data does, and what waits for data is drawn at least once. */
  async function readyForData() {
    const isCode = (element) => element.localName !== 'img' && isLoading(element);
    const isReady = () => !beforeData.size && ![...watched].some(isCode) && ![...frames].some(awaitsStyles);
    for (let wasReady = false; !(wasReady && isReady()); ) {
      wasReady = isReady();
      await new Promise(real.requestAnimationFrame);
      // A frame's own events wait in its queue, behind the drawing.
      if (frames.length) await new Promise((resolve) => real.setTimeout(resolve));
    }
  }

  return { track, trackBeforeData, readyForData, finish };
})();
