// The root of one Vue tree inside React. It is abstract: `$parent` leads past it, to the model around.
import type { Scope } from '../component/context';
import { Instance } from '../component/Instance';
import { followers, handles, isParked, placed } from '../dom/placement';
import { Dep } from '../reactivity/tracking';
import { afterCommit, Commit, queueJob } from '../scheduler';
import type { Loose } from '../types';
import { plain, renderNow, Vue } from './internals';
import { lendMembers } from './members';
import { callVueHook } from './queue';

/** The values of the React contexts around a Vue tree, for the React content inside it. */
export type Contexts = [Loose, unknown][];
export type View = (owner: Loose) => Loose;

function callHookBelow(vm: Loose, name: string): void {
  // Vue's own `<keep-alive>` further out may have told it already.
  if (vm._inactive === (name === 'deactivated')) return;
  vm._inactive = name === 'deactivated';
  for (const child of vm.$children) if (!child._instance) callHookBelow(child, name);
  callVueHook(vm, name);
}

export class Host {
  readonly instance: Instance;
  private vm: Loose;
  private view: View | null = null;
  private contexts: Contexts = [];
  private readonly contextsChanged = new Dep();
  private readonly marker = new Comment();
  private readonly renderJob = { id: Commit.PORTALS, run: () => this.render() };
  private handle?: Element;
  private isRemoved = false;

  constructor(scope: Scope) {
    this.instance = new Instance(scope);
    this.instance.disposers.add(() => this.destroy());
    for (const name of ['activated', 'deactivated']) {
      this.instance.hooks[name] = [() => this.top() && callHookBelow(this.top(), name)];
    }
  }

  /** Takes the place of `handle` once React has finished. */
  attach(handle: Element): void {
    if (this.handle) return;
    this.handle = handle;
    // Vue holds `mounted` hooks back for a tree that has a placeholder. They take their turn among the app's.
    afterCommit(Commit.MOUNTED, () => {
      const waiting = this.instance.isDestroyed ? [] : (this.vm?.$vnode.data.pendingInsert ?? []);
      for (const vnode of waiting.splice(0)) vnode.data.hook.insert(vnode);
    });
    this.instance.attach();
  }

  show(view: View): void {
    if (view === this.view) return;
    this.view = view;
    queueJob(this.renderJob);
  }

  readContexts(): Contexts {
    this.contextsChanged.depend();
    return this.contexts;
  }

  setContexts(contexts: Contexts): void {
    if (contexts.length === this.contexts.length && contexts.every(([, value], at) => value === this.contexts[at][1])) return;
    this.contexts = contexts;
    this.contextsChanged.notify();
  }

  private top(): Loose {
    return this.vm?._vnode.componentInstance;
  }

  private render(): void {
    if (this.instance.isDestroyed) return;
    if (this.vm) renderNow(this.vm);
    else this.mount(this.handle!);
  }

  private mount(handle: Element): void {
    lendMembers();
    const parent = this.instance.parentModel();
    const owner = ownerOf(this.instance);
    let element: ChildNode;
    const placeholder = Object.defineProperty(plain.$createElement('div', { hook: { insert() {} } }), 'elm', {
      get: () => element,
      set(next) {
        element = next;
        followers.get(handle)?.();
      },
    });
    placeholder.componentOptions = { Ctor: HostComponent }; // for global mixins
    const render = () => this.view?.(owner);
    this.vm = new HostComponent({ _parentVnode: placeholder, parent, render });
    this.vm._host = this;
    placeholder.elm = this.vm.$mount().$el;
    handle.replaceWith(element!, this.marker);
    handles.set(handle, { element: () => element, marker: this.marker, remove: () => (this.isRemoved = true) });
  }

  /** Vue removes its own element, which plays leave transitions and finds one that was moved to <body>. */
  private destroy(): void {
    const { vm } = this;
    if (!vm) return;
    if (this.isRemoved) {
      const element = vm.$vnode.elm;
      if (isParked(element)) placed(element).parentNode?.removeChild(element);
      this.view = null;
      renderNow(vm);
      vm.$vnode.elm.remove();
      this.marker.remove();
    }
    vm.$destroy();
  }
}

/** The nearest model, past any Vue instances. */
function ownerOf(instance: Instance | undefined): Loose {
  return instance && (instance.model ?? ownerOf(instance.scope.instance));
}

const HostComponent = Vue.extend({ name: 'ReactHost', abstract: true });
