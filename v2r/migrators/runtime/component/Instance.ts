// The life of one `observer` element: when it renders, and when its hooks run.
import type { ReactNode } from 'react';
import { config, guarded, handleError } from '../errors';
import { isSuspension } from '../jsx/suspension';
import { asCurrent, callHook } from '../model/state';
import { Tracker, untracked } from '../reactivity/tracking';
import { afterCommit, cancelJob, Commit, duringRender, type Job, nextId, queueJob, queuePostJob } from '../scheduler';
import type { Loose, Props } from '../types';
import type { Kept, Scope } from './context';
import { Inputs } from './inputs';
import { RootElement } from './root';

const readers = new WeakMap<object, boolean>();

/** In Vue, such a computed value finds the elements that the parent has just made. */
function readsElements(computed: Props): boolean {
  if (!readers.has(computed)) {
    const getters = Object.values(computed).map((each) => String(each?.get ?? each));
    readers.set(computed, /\.\$(refs|el)\b/.test(getters.join()));
  }
  return readers.get(computed)!;
}

let rendering: Instance | null = null;

export function currentInstance(hook: string): Instance {
  if (!rendering) throw new Error(`${hook} must be called inside an observer component`);
  return rendering;
}

export class Instance {
  readonly key = nextId();
  inputs = new Inputs();
  readonly root = new RootElement();
  readonly disposers = new Set<() => void>();
  /** The hooks of a component that has no model. */
  readonly hooks: Record<string, (() => unknown)[]> = {};
  readonly job: Job = { id: 0, rendersReact: true, run: () => this.isCommitted && this.rerender() };
  readonly scope: Scope;
  readonly inner: Scope;
  model: Loose = null;
  definition: Loose = null;
  output: ReactNode = null;
  /** The props that `output` was made from. */
  renderedWith?: object;
  /** Whether the next render is one that the app asked for, and so has update hooks. */
  isDue = false;
  /** Whether it was destroyed because React did not commit its first render. */
  isAbandoned = false;
  _inactive: boolean | null = null;
  rerender: () => void = () => {};
  /** Set while React removes it: what is to be torn down inside it, in the order of the page. */
  dying?: (() => void)[];

  private readonly children = new Set<Instance>();
  private readonly tracker = new Tracker(() => this.update());
  private phase: 'new' | 'attached' | 'mounted' | 'destroyed' = 'new';
  private isCommitted = false;
  private wasAttached = false;
  /** StrictMode repeats each render at once. */
  private hasJustFailed = false;

  constructor(scope: Scope) {
    this.scope = scope;
    this.inner = { ...scope, instance: this };
    this.inputs.instance = this;
  }

  parentModel(): Loose {
    const parent = this.scope.instance;
    return parent && (parent.model ?? parent.parentModel());
  }

  /** Its place in a `KeepAlive`, if it is that one's own child. */
  get keptAs(): Kept | undefined {
    const { instance: parent, kept } = this.scope;
    return parent?.scope.kept === kept ? undefined : kept;
  }

  adopt(model: Loose): void {
    this.model = this.inputs.model = model;
    this.inputs.options = model.$options;
    if (this.keptAs) this.keptAs.model ??= model;
    const { beforeUpdate, updated, computed } = model.$options;
    if (beforeUpdate || updated || (computed && readsElements(computed))) this.job.waitsForCommit = true;
  }

  hook(name: string): void {
    untracked(() => {
      if (this.model) callHook(this.model, name);
      for (const hook of this.hooks[name] ?? []) guarded(hook, this.parentModel(), `${name} hook`);
    });
  }

  update(): void {
    if (this.phase === 'destroyed' || !this.job.id) return;
    this.isDue = true;
    queueJob(this.job);
  }

  render(view: () => ReactNode): ReactNode {
    return duringRender(() => this.runView(view));
  }

  private runView(view: () => ReactNode): ReactNode {
    if (this.isDue) this.hasJustFailed = false;
    if (!this.job.id) this.hook('beforeMount');
    else if (this.isDue && this.phase === 'mounted') {
      this.hook('beforeUpdate');
      queuePostJob(() => this.phase === 'mounted' && this.hook('updated'));
      if (config.marksElements) afterCommit(Commit.REFS, () => this.markElement());
    }
    this.isDue = false;
    cancelJob(this.job);
    const outer = rendering;
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    rendering = this;
    try {
      this.output = this.tracker.track(() => asCurrent(this.model, view));
    } catch (error) {
      if (isSuspension(error)) throw error;
      this.fail(error); // The last output stays.
    } finally {
      rendering = outer;
      this.job.id ||= nextId(); // after its watchers, before any child
    }
    return this.output;
  }

  private fail(error: unknown): void {
    if (this.hasJustFailed) return;
    this.hasJustFailed = true;
    queueMicrotask(() => (this.hasJustFailed = false));
    handleError(error, this.model ?? { $parent: this.parentModel() }, 'render');
  }

  /** React has taken its first render. Returns what to do when React removes it for good. */
  commit(): () => void {
    this.isCommitted = true;
    if (this.isDue) queueJob(this.job);
    return () => {
      this.root.freeze();
      this.dying = [];
      tearDownIn(this.scope, () => this.destroy());
    };
  }

  /** Its elements are on the page. Only the first call counts. */
  attach(): void {
    if (this.wasAttached || this.isAbandoned) return;
    this.wasAttached = true;
    this.phase = 'attached';
    this.scope.instance?.children.add(this);
    this.keptAs?.instances.add(this);
    afterCommit(Commit.MOUNTED, () => this.mount());
  }

  private mount(): void {
    if (this.phase !== 'attached') return;
    this.phase = 'mounted';
    // Content in the slot of a bridged component is committed after its parent.
    for (const child of this.children) child.mount();
    if (!this.model) return this.hook('mounted');
    this.model._isMounted = true;
    this.markElement();
    this.root.whileMovable(() => this.hook('mounted'));
  }

  private markElement(): void {
    const element: Loose = config.marksElements && this.model && this.root.element();
    if (element) element.__vue__ = this.model;
  }

  setActive(isActive: boolean): void {
    // Vue's own `<keep-alive>` may have told the model already.
    const state = this.model ?? this;
    if (state._inactive === !isActive || this.phase === 'destroyed') return;
    state._inactive = !isActive;
    if (this.keptAs) state._directInactive = !isActive;
    for (const child of this.children) {
      if (child.scope.kept === this.scope.kept || child.scope.kept?.active) child.setActive(isActive);
    }
    this.hook(isActive ? 'activated' : 'deactivated');
  }

  destroy(): void {
    if (this.phase === 'destroyed') return;
    this.phase = 'destroyed';
    this.hook('beforeDestroy');
    this.scope.instance?.children.delete(this);
    this.scope.kept?.instances.delete(this);
    const siblings: Loose[] = this.model?.$parent?.$children ?? [];
    if (siblings.includes(this.model) && !this.model.$parent._isDestroyed)
      siblings.splice(siblings.indexOf(this.model), 1);
    this.tracker.dispose();
    cancelJob(this.job);
    if (this.model) this.model._isDestroyed = true;
    for (const dispose of this.disposers) guarded(dispose);
    for (const tearDown of this.dying?.splice(0) ?? []) tearDown();
    // One that was mounted by hand outlives its `parent`.
    for (const child of this.children) if (!child.root.isContainerRoot) child.destroy();
    this.hook('destroyed');
    this.model?.$off();
    if (this.isAbandoned && this.keptAs && this.keptAs.model === this.model) this.keptAs.model = undefined;
    this.root.release();
  }

  get isDestroyed(): boolean {
    return this.phase === 'destroyed';
  }
}

/** Runs `tearDown` after this commit, inside the destruction of the component around it if that goes too. */
export function tearDownIn({ instance }: Scope, tearDown: () => void): void {
  if (instance?.dying && !instance.isDestroyed) instance.dying.push(tearDown);
  else afterCommit(Commit.TEARDOWN, tearDown);
}
