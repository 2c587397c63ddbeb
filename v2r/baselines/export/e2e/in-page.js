// The answers that must come on the page's own clock: messages, and slow answers.
// `messages` maps "WebSocket PATH", "WebSocket PATH#METHOD" and "EventSource PATH" to what is sent.
// `slow` are patterns of paths, which hold from the step `slowFrom`.
// While v2r is learning, `probing` sends marks instead.
export function answerInPage({ messages = {}, slow = [], slowFrom = 0, probing = false }) {
  const [SOON, LATE] = [20, 2000];
  const pathOf = (url) => new URL(url, location.href).pathname;
  const isSlow = (url) => window.__v2r?.step() >= slowFrom && slow.some((pattern) => new RegExp(pattern).test(pathOf(url)));
  const keyOf = (kind, url) => `${kind} ${pathOf(url).replace(/[^/]*\d{3}[^/]*|\b\d+\b/g, '*')}`;
  const { stringify, parse } = JSON;

  function send(target, key, type = 'message', echo = undefined, wrap = (each) => each) {
    const made = messages[key] ?? [];
    const mark = (row) => ({ vranswer: stringify([row, key, '[]']), made$: made[row] });
    const rows = Array.from({ length: Math.max(made.length, 3) }, (_, row) => row);
    const all = probing ? rows.map(mark) : made;
    for (const each of echo ? all.slice(0, 1) : all) {
      const data = typeof each === 'string' ? each : stringify(wrap(echo ? { ...each, ...echo } : each));
      setTimeout(() => target.readyState === 1 && target.dispatchEvent(new MessageEvent(type, { data })), SOON);
    }
  }

  if (probing || Object.keys(messages).length) {
    window.WebSocket = class WebSocket extends window.WebSocket {
      constructor(...args) {
        super(...args);
        window.__v2r?.track(
          new Promise((resolve) => ['open', 'close'].forEach((type) => this.addEventListener(type, resolve))),
        );
        this.addEventListener('open', () => send(this, keyOf('WebSocket', this.url)));
      }

      send(data) {
        super.send(data);
        if (typeof data !== 'string' || !/^\[?\{/.test(data)) return;
        const asAsked = data.startsWith('[') ? (reply) => [reply] : undefined;
        for (const { id, method } of [parse(data)].flat())
          if (id !== undefined && method) send(this, `${keyOf('WebSocket', this.url)}#${method}`, 'message', { id }, asAsked);
      }
    };

    window.EventSource = class EventSource extends EventTarget {
      static CONNECTING = 0;
      static OPEN = 1;
      static CLOSED = 2;
      readyState = 0;
      #types = new Set(['message']);

      constructor(url) {
        super();
        this.url = new URL(url, location.href).href;
        for (const type of ['open', 'message']) this.addEventListener(type, (event) => this[`on${type}`]?.(event));
        // The request itself is compared.
        fetch(url, { headers: { accept: 'text/event-stream' } }).then(() => this.#open(), () => {});
      }

      addEventListener(type, ...rest) {
        if (!/^(open|error)$/.test(type)) this.#types.add(type);
        super.addEventListener(type, ...rest);
      }

      #open() {
        this.readyState ||= 1;
        this.dispatchEvent(new Event('open'));
        const key = keyOf('EventSource', this.url);
        for (const type of this.#types) send(this, type === 'message' ? key : `${key}#${type}`, type);
      }

      close() {
        this.readyState = 2;
      }
    };
  }

  if (slow.length) {
    const { fetch } = window;
    window.fetch = async (...args) => {
      if (isSlow(args[0]?.url ?? args[0])) await new Promise((resolve) => setTimeout(resolve, LATE));
      return fetch(...args);
    };
    const { open, send: start } = XMLHttpRequest.prototype;
    const held = new WeakSet();
    XMLHttpRequest.prototype.open = function (...args) {
      if (isSlow(args[1]) && args[2] !== false) held.add(this);
      return open.apply(this, args);
    };
    XMLHttpRequest.prototype.send = function (...args) {
      if (held.delete(this)) setTimeout(() => this.readyState === 1 && start.apply(this, args), LATE);
      else start.apply(this, args);
    };
  }
}
