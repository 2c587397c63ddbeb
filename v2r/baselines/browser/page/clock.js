// Virtual time. It moves only while the verifier lets it, so a busy machine changes nothing.
import { settings } from './settings.js';

export const real = {
  now: performance.now.bind(performance),
  setTimeout: window.setTimeout.bind(window),
  requestAnimationFrame: window.requestAnimationFrame.bind(window),
};

export const clock = (() => {
  const EPOCH = Date.parse(`${settings.day}T10:00Z`);
  const FRAME = 16;
  const BUSY_WAIT_READS = 200_000;
  const RealDate = Date;
  const timers = new Map();
  const frames = new Map();
  let now = 0;
  let reads = 0;
  let lastId = 0;
  let depth = 0;
  let lag = 0;

  // Strictly increasing, because Vue ignores an event that is older than its listener.
  function read() {
    if (++reads > BUSY_WAIT_READS) now += 1;
    return now + reads * 1e-7;
  }
  const date = () => EPOCH + Math.floor(read() - lag);

  function schedule(callback, delay, args, repeats) {
    const wait = Math.max(delay | 0, repeats || depth > 4 ? 4 : 0);
    timers.set(++lastId, { id: lastId, callback, args, wait, repeats, due: now + wait, depth });
    return lastId;
  }

  function call(callback, args) {
    try {
      if (typeof callback === 'function') callback.apply(window, args);
      else window.eval(String(callback));
    } catch (error) {
      reportError(error);
    }
  }

  window.setTimeout = (callback, delay, ...args) => schedule(callback, delay, args, false);
  window.setInterval = (callback, delay, ...args) => schedule(callback, delay, args, true);
  window.clearTimeout = window.clearInterval = (id) => void timers.delete(Number(id));
  window.requestIdleCallback = (callback) =>
    schedule(callback, 1, [{ didTimeout: false, timeRemaining: () => 50 }], false);
  window.cancelIdleCallback = window.clearTimeout;
  window.requestAnimationFrame = window.webkitRequestAnimationFrame = (callback) => {
    frames.set(++lastId, { callback, due: (Math.floor(now / FRAME) + 1) * FRAME });
    return lastId;
  };
  window.cancelAnimationFrame = window.webkitCancelAnimationFrame = (id) => void frames.delete(id);
  performance.now = read;

  window.Date = new Proxy(RealDate, {
    construct: (target, args, kind) =>
      Reflect.construct(target, args.length ? args : [date()], kind),
    apply: () => new RealDate(date()).toString(),
  });
  const realDate = RealDate.now;
  RealDate.now = date;
  RealDate.prototype.constructor = window.Date;

  const stamps = new WeakMap();
  function stamp(event) {
    if (!stamps.has(event)) stamps.set(event, read());
    return stamps.get(event);
  }
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return stamp(this);
    },
  });
  for (const type of [
    'click',
    'dblclick',
    'mousedown',
    'mouseup',
    'keydown',
    'keyup',
    'input',
    'change',
  ]) {
    window.addEventListener(type, stamp, true);
  }

  // The cookie jar goes by the real date.
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, 'cookie');
  Object.defineProperty(Document.prototype, 'cookie', {
    ...cookie,
    set(text) {
      const shift = (_, when) =>
        `; expires=${new RealDate(RealDate.parse(when) - date() + realDate()).toUTCString()}`;
      cookie.set.call(this, String(text).replace(/;\s*expires=([^;]+)/i, shift));
    },
  });

  return {
    get now() {
      return now;
    },
    timers: () => [...timers.values()],
    setDateBack: (ms) => void (lag += ms),
    wantsFrame: () => frames.size > 0,
    nextDue: (ignored) =>
      Math.min(...[...timers.values(), ...frames.values()].filter((each) => !ignored.includes(each)).map(({ due }) => due)),
    moveTo(time) {
      if (time > now) [now, reads, depth] = [time, 0, 0];
    },
    /** Runs the first callback that is due, and returns its timer or frame. */
    runNext() {
      const [timer] = [...timers.values()]
        .filter(({ due }) => due <= now)
        .sort((a, b) => a.due - b.due);
      if (timer) {
        if (timer.repeats) timer.due = now + timer.wait;
        else timers.delete(timer.id);
        depth = timer.depth + 1;
        call(timer.callback, timer.args);
        return timer;
      }
      const [id, frame] = [...frames].find(([, { due }]) => due <= now) ?? [];
      if (frames.delete(id)) call(frame.callback, [now]);
      return frame;
    },
  };
})();
