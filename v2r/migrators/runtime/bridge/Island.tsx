// The React root behind one of the app's components inside Vue. It is filled during Vue's patch,
// so libraries find its real element in `$el` and `elm`, and can measure, animate and move it.
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { type Scope, ScopeContext } from '../component/context';
import { createContainer } from '../dom/container';
import { followers, handles, isParked, placed, rendered } from '../dom/placement';
import { Tracker } from '../reactivity/tracking';
import { afterCommit, Commit, commitAhead, isInsideReact, nextId, queueJob } from '../scheduler';
import type { Loose } from '../types';
import type { Host } from './Host';
import { renderNow } from './internals';
import { reactElementOf } from './reactProps';
import { SlotEvents } from './slotEvents';

/** The nearest place in React above a Vue instance. A library's own root has none. */
export function placeOf(vm: Loose): { host?: Host; scope: Scope } {
  if (!vm) return { scope: { viewDepth: 0 } };
  const instance = vm._host?.instance ?? vm._instance;
  if (instance) return { host: vm._host, scope: instance.inner };
  const { host, scope } = placeOf(vm.$options.parent);
  return { host, scope: vm.$vnode?.data?.routerView ? { ...scope, viewDepth: scope.viewDepth + 1 } : scope };
}

function scopeFor(vm: Loose, outer: Scope): Scope {
  // The same instance, except that models below it get the library's component as their `$parent`.
  const base = outer.instance ?? { children: new Set(), scope: outer };
  return {
    ...outer,
    instance: Object.create(base, { model: { value: null }, parentModel: { value: () => vm.$parent } }),
  };
}

/** React cannot be entered twice, so then the work waits until it has finished. */
function commitSoon(work: () => void): (() => void) | undefined {
  if (!isInsideReact()) return commitAhead(work);
  queueJob({ id: Commit.PORTALS, rendersReact: true, run: work });
}

export class Island {
  private readonly vm: Loose;
  private readonly host?: Host;
  private readonly scope: Scope;
  private readonly events = new SlotEvents();
  // Its turn is that of a child component: after the Vue components that were made before it.
  private readonly renderJob = { id: nextId(), rendersReact: true, run: () => this.render() };
  private readonly followJob = { id: Commit.PORTALS, run: () => this.showNode() };
  private readonly tracker = new Tracker(() => this.update());
  private readonly follow = () => this.vm._vnode && queueJob(this.followJob);
  // Until Vue takes the element, it waits in a fragment.
  private readonly container = createContainer(new DocumentFragment().appendChild(new Comment()), {
    listen: this.events.listen,
    onChange: () => {
      for (const node of this.container.nodes) followers.set(node, this.follow);
      this.follow();
    },
  });
  private readonly root = createRoot(this.container.fragment);
  private runMountedHooks?: () => void;

  constructor(vm: Loose) {
    const { host, scope } = placeOf(vm);
    this.vm = vm;
    this.host = host;
    this.scope = scopeFor(vm, scope);
  }

  fill(): void {
    this.runMountedHooks = commitSoon(() => this.render());
  }

  update(): void {
    queueJob(this.renderJob);
  }

  /** What Vue holds: the element on show, or else a comment in its place. */
  node(): ChildNode {
    const { nodes, anchor } = this.container;
    for (const element of [...nodes].map(rendered)) {
      this.events.serve(element);
      if (!followers.has(element)) followers.set(element, this.follow);
    }
    const shown = [...nodes].filter((node) => !isParked(rendered(node)));
    return placed(shown.find((node) => rendered(node) instanceof Element) ?? [...nodes].at(-1) ?? anchor);
  }

  mounted(): void {
    // Vue has placed one node. A component that renders several needs the rest beside it.
    const all = [...this.container.nodes].map(placed);
    const index = all.indexOf(this.vm.$el);
    this.vm.$el.before(...all.slice(0, Math.max(index, 0)));
    this.vm.$el.after(...all.slice(index + 1));
    this.runMountedHooks?.();
  }

  /** Vue removes the node that it holds, perhaps after a transition. */
  destroy(): void {
    const { container, vm } = this;
    this.tracker.dispose();
    container.release();
    for (const node of container.nodes) {
      if (placed(node) !== vm.$el && !handles.has(node)) placed(node).remove();
    }
    commitSoon(() => this.root.render(null));
    afterCommit(Commit.TEARDOWN, () => this.root.unmount());
  }

  private showNode(): void {
    if (!this.vm._isDestroyed && this.node() !== this.vm.$el) renderNow(this.vm);
  }

  private render(): void {
    if (this.vm._isDestroyed) return;
    const content = this.tracker.track(() =>
      (this.host?.readContexts() ?? []).reduce<ReactNode>(
        (inner, [Context, value]) => <Context value={value}>{inner}</Context>,
        reactElementOf(this.vm),
      ),
    );
    this.root.render(
      <StrictMode>
        <ScopeContext value={this.scope}>{content}</ScopeContext>
      </StrictMode>,
    );
  }
}
