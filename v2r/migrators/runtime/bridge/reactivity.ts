// Joins Vue's reactivity to the app's, so that a reader on either side follows data of both.
import { observers } from '../reactivity/observe';
import { Dep, Tracker } from '../reactivity/tracking';
import type { Loose } from '../types';
import { Observer, VNode, VueDep, Watcher } from './internals';

/** Each side's Dep for one of the other side's. Either passes on the other's notifications. */
const twins = new WeakMap<object, Loose>();

function pair(ours: Dep, theirs: Loose): void {
  let isRelaying = false;
  const relayTo = (dep: { notify(): void }) => () => {
    if (isRelaying) return;
    isRelaying = true;
    try {
      dep.notify();
    } finally {
      isRelaying = false;
    }
  };
  ours.readers.add(new Tracker(relayTo(theirs)));
  theirs.addSub({ update: relayTo(ours) });
  twins.set(ours, theirs).set(theirs, ours);
}

export function twinOf(dep: Loose): Loose {
  if (twins.has(dep)) return twins.get(dep);
  if (dep instanceof Dep) pair(dep, new VueDep());
  else pair(new Dep(), dep);
  return twins.get(dep);
}

export function joinReactivity(): void {
  const { track } = Tracker.prototype;
  const { get } = Watcher.prototype;

  // While a reader of one side runs, a stand-in on the other side hands it what is read there.
  const forVue = Object.assign(new Tracker(() => {}), { add: (dep: Dep) => VueDep.target && twinOf(dep).depend() });
  const forApp = { addDep: (dep: Loose) => twinOf(dep).depend(), cleanupDeps() {} };
  Watcher.prototype.get = function () {
    return track.call(forVue, () => get.call(this));
  };
  Tracker.prototype.track = function (read: () => Loose): Loose {
    return track.call(this, () => get.call({ ...forApp, getter: read }));
  };

  // Vue takes an object with an `__ob__` as observed already, and follows its keys and items through that.
  const shared = Object.create(Observer.prototype, {
    dep: {
      get() {
        return twinOf(this.shape);
      },
    },
  });
  observers.onObserve = (target, shape, deep) => {
    if (Object.hasOwn(target, '__ob__')) return pair(shape, target.__ob__.dep);
    const value = Object.assign(Object.create(shared), { value: target, shape, shallow: !deep, vmCount: 0 });
    Object.defineProperty(target, '__ob__', { value, configurable: true, writable: true });
  };
  observers.isForeign = (target) => Boolean(target.__ob__);
  Object.defineProperty(VNode.prototype, '__v_skip', { value: true, writable: true });
}
