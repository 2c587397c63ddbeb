// One queue for watchers and renders. Each tick runs
//   jobs by ascending id -> post jobs (`updated` hooks) -> later nextTick callbacks.
// Ids follow creation, so a component's watchers precede its render, and a parent its children.
import { flushSync } from 'react-dom';
import { withVueFocus } from './dom/focus';
import { guarded } from './errors';
import { untracked } from './reactivity/tracking';

export interface Job {
  id: number;
  run(): void;
  rendersReact?: boolean;
  /** Whether the renders before this one must be committed first, as they may wake its watchers. */
  waitsForCommit?: boolean;
}

/** Ids of the jobs that complete a commit, in their order. They go before all other jobs. */
export const Commit = { PORTALS: -6, BIND: -5, TEARDOWN: -4, REFS: -3, VUE_MOUNTED: -2, MOUNTED: -1 };

const MAX_RUNS_PER_FLUSH = 101;

const queue: Job[] = [];
const queued = new Set<Job>();
const postJobs: (() => void)[] = [];
const tickCallbacks: (() => void)[] = [];
let lastId = 0;
let flushRequested = false;
let mounting = false;
let insideReact = false;

export const nextId = (): number => ++lastId;

// The flush is itself a tick callback: `nextTick` before a write sees the old DOM, after it the new.
let clock = {
  nextTick(callback: () => void): void {
    if (tickCallbacks.push(callback) > 1) return;
    Promise.resolve().then(() => tickCallbacks.splice(0).forEach((each) => each()));
  },
  requestFlush(): void {
    clock.nextTick(() => {
      runJobs();
      runPostJobs();
    });
  },
};

/** The bridge puts Vue's clock here, so that there is one list of tick callbacks. */
export function setClock(replacement: typeof clock): void {
  clock = replacement;
}

/** Waits until pending changes are on the page. */
export function nextTick<T = void>(callback?: ((this: T) => unknown) | null, context?: T): Promise<T> {
  if (!callback) return new Promise((resolve) => clock.nextTick(() => resolve(context as T)));
  clock.nextTick(() => guarded(() => void callback.call(context as T), context, 'nextTick'));
  return undefined as never;
}

function requestFlush(): void {
  if (flushRequested) return;
  flushRequested = true;
  clock.requestFlush();
}

export const isQueued = (job: Job): boolean => queued.has(job);

export function queueJob(job: Job): void {
  if (queued.has(job)) return;
  queued.add(job);
  queue.splice(queue.findLastIndex((other) => other.id <= job.id) + 1, 0, job);
  if (job.id > 0 || !mounting) requestFlush();
}

export function cancelJob(job: Job): void {
  if (queued.delete(job)) queue.splice(queue.indexOf(job), 1);
}

/** For effects: runs `callback` once React has finished, in the given phase of `Commit`. */
export function afterCommit(phase: number, callback: () => void): void {
  queueJob({ id: phase, run: callback });
}

export function queuePostJob(callback: () => void): void {
  postJobs.push(callback);
  requestFlush();
}

/** Runs once every job of this flush has, before the `updated` hooks. */
export function queueLastJob(callback: () => void): void {
  queueJob({ id: Number.MAX_SAFE_INTEGER, run: callback });
}

/** Runs code in the midst of which React cannot be asked to render. */
export function duringRender<T>(run: () => T): T {
  const outer = insideReact;
  insideReact = true;
  try {
    return run();
  } finally {
    insideReact = outer;
  }
}

const commit = (render: () => void): void => duringRender(() => withVueFocus(() => flushSync(render)));

/** Runs the queued jobs that `accepts` picks, including those queued on the way. */
export function runJobs(accepts: (job: Job) => boolean = () => true): void {
  const runs = new Map<Job, number>();
  const next = () => queue.find(accepts);
  function run(job: Job) {
    cancelJob(job);
    const count = (runs.get(job) ?? 0) + 1;
    runs.set(job, count);
    if (job.id < 0 || count <= MAX_RUNS_PER_FLUSH) untracked(() => guarded(job.run));
    else console.error('Infinite update loop', job);
  }
  // Neighbouring renders share a commit. A watcher between them ends the batch.
  function runRenders() {
    do run(next()!);
    while (next()?.rendersReact && !next()!.waitsForCommit);
  }
  for (let job = next(); job; job = next()) {
    if (job.rendersReact) commit(runRenders);
    else run(job);
  }
}

/** Last queued first, so a child's `updated` precedes its parent's. A write here starts a new tick. */
export function runPostJobs(): void {
  flushRequested = false;
  for (const job of postJobs.splice(0).reverse()) guarded(job);
}

/** Renders a new root and calls its `mounted` hooks, before returning unless React is at work. */
export function mountSync(render: () => void): void {
  if (insideReact) return afterCommit(Commit.PORTALS, () => mountSync(render));
  const waiting = new Set(queue);
  const outer = mounting;
  mounting = true;
  try {
    untracked(() => commit(render));
    runJobs((job) => job.id < 0 && !waiting.has(job));
  } finally {
    mounting = outer;
  }
}

export const isInsideReact = (): boolean => insideReact;

/** Completes a commit in the midst of another renderer's patch. Returns the way to run its `mounted` hooks. */
export function commitAhead(render: () => void): () => void {
  const waiting = new Set(queue.filter((job) => job.id < 0));
  untracked(() => commit(render));
  runJobs((job) => job.id < Commit.MOUNTED && !waiting.has(job));
  const held = queue.filter((job) => job.id === Commit.MOUNTED && !waiting.has(job));
  held.forEach(cancelJob);
  return () => held.splice(0).forEach((job) => untracked(() => guarded(job.run)));
}
