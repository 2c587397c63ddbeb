// A kit's components are plain React. Where an app has the runtime, that replaces these, so that they also
// follow data that changes in place and keep their turn among the app's watchers and renders.
import type { ComponentType, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { host as helpers } from '../helpers/host';
import type { Loose, Props } from '../types';

export interface Host {
  /** Gives the way to queue `run`. Queued jobs run before the browser paints, in the order of their making. */
  job(run: () => void, rendersReact: boolean): () => void;
  /** These three are for effects. They call back once React has finished, in this order. */
  afterPlacing(callback: () => void): void;
  afterRemoval(callback: () => void): void;
  afterCommit(callback: () => void): void;
  nextTick(callback: () => void): unknown;
  /** Lets the app's own components follow an object that the kit hands to them. */
  share<T>(value: T, options?: { deep?: boolean }): T;
  isShared(value: unknown): boolean;
  /** Changes when a list gains or loses items in place. */
  revisionOf(value: unknown): number;
  set(target: Loose, key: Loose, value: unknown): unknown;
  /** Where plugins put their members and directives. */
  globals: Props;
  observing?(render: (props: Props) => ReactNode, options: Props): ComponentType<Props>;
  mountInBody?(content: ReactNode): () => void;
  h?(tag?: Loose, data?: Loose, children?: Loose): Loose;
}

interface Job {
  id: number;
  run(): void;
  rendersReact?: boolean;
}

const MOST_ROUNDS = 100;

const queue: Job[] = [];
let lastId = 0;
let isDue = false;

/** The renders that follow a commit, such as those after measuring, must not wait for another frame. */
function flush(): void {
  const runs = new Map<Job, number>();
  function runFirst() {
    const job = queue.shift()!;
    runs.set(job, (runs.get(job) ?? 0) + 1);
    if (runs.get(job)! <= MOST_ROUNDS) helpers.guarded(job.run);
    else console.error('Infinite update loop', job);
  }
  function runRenders() {
    while (queue[0]?.rendersReact) runFirst();
  }
  try {
    while (queue.length) {
      if (queue[0].rendersReact) flushSync(runRenders);
      else runFirst();
    }
  } finally {
    isDue = false;
  }
}

function enqueue(job: Job): void {
  if (job.id && queue.includes(job)) return;
  queue.splice(queue.findLastIndex(({ id }) => id <= job.id) + 1, 0, job);
  if (!isDue) queueMicrotask(flush);
  isDue = true;
}

const first = (run: () => void) => enqueue({ id: 0, run });

export const host: Host = {
  job(run, rendersReact) {
    const job = { id: ++lastId, run, rendersReact };
    return () => enqueue(job);
  },
  afterPlacing: (callback) => callback(),
  afterRemoval: first,
  afterCommit: first,
  nextTick: (callback) => queueMicrotask(callback),
  share: (value) => value,
  isShared: () => false,
  revisionOf: () => 0,
  set: (target, key, value) => (target[key] = value),
  globals: { prototype: {}, directive() {} },
};
