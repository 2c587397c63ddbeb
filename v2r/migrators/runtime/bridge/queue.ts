// One queue for both sides. With two, `nextTick` after opening a dialog would find no content in it.
import { guarded } from '../errors';
import { cancelJob, type Job, nextId, queueJob, queuePostJob, runJobs, runPostJobs, setClock } from '../scheduler';
import type { Loose } from '../types';
import { Vue, Watcher } from './internals';

const jobs = new WeakMap<object, Job>();

export function callVueHook(vm: Loose, name: string): void {
  for (const hook of vm.$options[name] ?? []) guarded(() => hook.call(vm), vm, `${name} hook`);
  if (vm._hasHookEvent) vm.$emit(`hook:${name}`);
}

function run(watcher: Loose): void {
  const { vm } = watcher;
  if (vm?._watcher === watcher) queuePostJob(() => vm._isMounted && !vm._isDestroyed && callVueHook(vm, 'updated'));
  watcher.before?.();
  cancelJob(jobs.get(watcher)!); // this render covers a write in `beforeUpdate`
  watcher.run();
}

export function joinQueues(): void {
  // The app's flush is the update of this empty component, so Vue goes on with its own housekeeping.
  const driver = new Vue({ render: (h: Loose) => h(), beforeUpdate: () => runJobs(), updated: runPostJobs }).$mount();
  const { get, update } = Watcher.prototype;
  setClock({ nextTick: (callback) => Vue.nextTick(callback), requestFlush: () => update.call(driver._watcher) });

  Object.assign(Watcher.prototype, {
    // A watcher's first read comes with its creation, which decides its turn.
    get(this: Loose) {
      if (!this.lazy && !jobs.has(this)) jobs.set(this, { id: nextId(), run: () => run(this) });
      return get.call(this);
    },
    update(this: Loose) {
      if (this.sync || !jobs.has(this)) update.call(this);
      else queueJob(jobs.get(this)!);
    },
  });
}
