// React may throw a render away, as when a child suspends, and tells nobody. A model that such a render made has
// run `created` and follows data, so it is destroyed: before the model that replaces it is made, or after a while.
import { Commit, queueJob } from '../scheduler';
import type { Props } from '../types';
import type { Instance } from './Instance';

interface Attempt {
  instance: Instance;
  view: unknown;
  passed: Props;
  /** Has its element make another instance. */
  renew(): void;
}

/** Longer than React holds back a finished render to steady a fallback. */
const PATIENCE = 1000;

/** The attempts of the render under way, and of earlier ones that are neither committed nor given up. */
const fresh = new Map<Instance, Attempt>();
const overdue = new Map<Instance, Attempt>();
const abandoned = new WeakMap<Instance, Attempt>();

function abandon(attempt: Attempt): void {
  const { instance } = attempt;
  if (!overdue.delete(instance)) return;
  abandoned.set(instance, attempt);
  instance.isAbandoned = true;
  instance.destroy();
  for (const other of overdue.values()) if (other.instance.scope.instance === instance) abandon(other);
}

function markOverdue(): void {
  const left = [...fresh.values()];
  fresh.clear();
  for (const attempt of left) overdue.set(attempt.instance, attempt);
  if (left.length) setTimeout(() => left.forEach(abandon), PATIENCE);
}

const isSimple = (value: unknown) => Object(value) !== value;

/** React does not say where in the tree a render is, so this goes by what the element looks like. */
const replaces = (next: Attempt, earlier: Attempt) =>
  next.view === earlier.view &&
  next.instance.scope.instance === earlier.instance.scope.instance &&
  Object.entries(next.passed).every(([name, value]) => !isSimple(value) || Object.is(value, earlier.passed[name]));

export function awaitCommit(attempt: Attempt): void {
  for (const earlier of overdue.values()) if (replaces(attempt, earlier)) abandon(earlier);
  if (!fresh.size) queueMicrotask(markOverdue);
  fresh.set(attempt.instance, attempt);
}

/** If the render was only slow, and not thrown away, its element starts again. */
export function noteCommit(instance: Instance): void {
  fresh.delete(instance);
  overdue.delete(instance);
  const attempt = abandoned.get(instance);
  if (attempt) queueJob({ id: Commit.PORTALS, rendersReact: true, run: attempt.renew });
}
