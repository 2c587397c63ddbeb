// Unlike a model's `$watch`, these call back only when the value is another one, unless `deep`.
import { guarded } from '../errors';
import { currentModel } from '../model/state';
import { hasChanged, isRef, trackDeep } from '../reactivity/observe';
import { Tracker, untracked } from '../reactivity/tracking';
import { afterCommit, cancelJob, Commit, isInsideReact, isQueued, nextId, queueJob } from '../scheduler';
import type { Loose } from '../types';
import { isReactive, isShallow } from './reactive';
import { getCurrentScope } from './scope';
import type { OnCleanup, WatchCallback, WatchEffect, WatchOptions, WatchSource, WatchStopHandle } from './types';

/** Puts a job behind every render. */
const AFTER_RENDERS = 2 ** 48;
const NOT_READ = Symbol('not read');

/** What `watch` and `watchEffect` share: when they run again, and how they end. */
class Effect {
  readonly model = currentModel();
  private readonly scope = getCurrentScope();
  private readonly tracker: Tracker;
  private readonly job;
  private cleanup?: () => void;
  private isStopped = false;

  constructor(run: () => void, flush: WatchOptions['flush'] = 'pre', ignores = () => false) {
    const { model } = this;
    const id = nextId();
    const job = { id, run: () => void (this.isStopped || run()) };
    let waitsForMount = false;
    this.job = job;
    this.tracker = new Tracker(() => {
      if (flush === 'sync') return job.run();
      if (flush === 'pre' && model && model === currentModel() && !model._isMounted) {
        // What `setup` itself changes is seen after the first render, and before `mounted`.
        if (!waitsForMount) afterCommit(Commit.BIND, job.run);
        waitsForMount = true;
      } else if (!ignores() && !isQueued(job)) {
        // One that a new prop wakes keeps its place before the render, even if it is `post`.
        job.id = flush === 'post' && !isInsideReact() ? id + AFTER_RENDERS : id;
        queueJob(job);
      }
    });
    this.scope?.effects.add(this.stop);
    if (model?._instance) model._instance.job.waitsForCommit = true;
  }

  track<T>(read: () => T): T {
    return this.tracker.track(read);
  }

  readonly onCleanup: OnCleanup = (cleanup) => (this.cleanup = cleanup);

  cleanUp(): void {
    if (this.cleanup) guarded(this.cleanup, this.model, 'watcher cleanup');
  }

  readonly stop = (): void => {
    if (this.isStopped) return;
    this.isStopped = true;
    this.tracker.dispose();
    cancelJob(this.job);
    this.scope?.effects.delete(this.stop);
    this.cleanUp();
  };
}

export function watchEffect(body: WatchEffect, { flush }: WatchOptions = {}): WatchStopHandle {
  let isRunning = false;
  const effect = new Effect(run, flush, () => isRunning);
  function run() {
    effect.track(() => {
      isRunning = true;
      effect.cleanUp();
      guarded(() => body(effect.onCleanup), effect.model, 'watcher');
      isRunning = false;
    });
  }
  if (flush === 'post' && effect.model) effect.model.$once('hook:mounted', run);
  else run();
  return effect.stop;
}

export const watchPostEffect = (body: WatchEffect): WatchStopHandle => watchEffect(body, { flush: 'post' });
export const watchSyncEffect = (body: WatchEffect): WatchStopHandle => watchEffect(body, { flush: 'sync' });

function valueOf(source: Loose, model: Loose): Loose {
  if (isRef(source)) return source.value;
  if (typeof source === 'function') return guarded(() => ({ value: source() }), model, 'watcher getter')?.value;
  if (!isReactive(source)) return;
  trackDeep(source);
  return source;
}

type Values<Sources> = { [K in keyof Sources]: Sources[K] extends WatchSource<infer T> ? T : Sources[K] };

export function watch<T>(source: WatchSource<T>, callback: WatchCallback<T>, options?: WatchOptions): WatchStopHandle;
export function watch<const T extends readonly object[]>(
  sources: T,
  callback: WatchCallback<Values<T>>,
  options?: WatchOptions,
): WatchStopHandle;
export function watch<T extends object>(source: T, callback: WatchCallback<T>, options?: WatchOptions): WatchStopHandle;
export function watch(source: Loose, callback: WatchCallback, options: WatchOptions = {}): WatchStopHandle {
  const isList = Array.isArray(source) && !isReactive(source);
  const sources: Loose[] = isList ? source : [source];
  // These change inside, so their identity tells nothing.
  const isAlwaysNew = options.deep || sources.some((each) => isShallow(each) || (!isRef(each) && isReactive(each)));
  const effect = new Effect(run, options.flush);
  let previous: Loose[] = isList ? [] : [NOT_READ];

  function read() {
    return effect.track(() => {
      const values = sources.map((each) => valueOf(each, effect.model));
      if (options.deep) trackDeep(values);
      return values;
    });
  }

  function run() {
    const values = read();
    if (!isAlwaysNew && !values.some((value, index) => hasChanged(value, previous[index]))) return;
    const [now, before] = isList ? [values, previous] : [values[0], previous[0] === NOT_READ ? undefined : previous[0]];
    untracked(() => {
      effect.cleanUp();
      guarded(() => callback(now, before, effect.onCleanup), effect.model, 'watcher callback');
    });
    previous = values;
  }

  if (options.immediate) run();
  else previous = read();
  return effect.stop;
}
