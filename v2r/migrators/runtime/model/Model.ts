import type { Instance } from '../component/Instance';
import { mountModel } from '../component/mount';
import { placeholderOf } from '../component/placeholder';
import { createElementIn } from '../component/createElement';
import { callHandlers } from '../helpers/events';
import { del, isPlainObject, isRef, set } from '../reactivity/observe';
import { watch, type WatchOptions } from '../reactivity/watch';
import { afterCommit, Commit, nextTick } from '../scheduler';
import type { CurrentRoute, CurrentRouter, Handler, Loose, Props } from '../types';
import { filtersOf, findAsset } from './assets';
import { takeAdopted } from './classes';
import { initialise } from './initialise';

/**
 * The state and logic of one component. Fields are reactive, getters are cached, methods are bound,
 * and the props named in `static props` are readable on `this`.
 */
export class Model {
  /** Props, mixins and plugins add members that the class does not declare. */
  [member: string]: Loose;

  declare readonly _instance: Instance;
  declare readonly $options: Props;
  declare readonly $props: Props;
  declare readonly $refs: Props;
  declare readonly $parent: Loose;
  declare readonly $root: Loose;
  declare readonly $children: Loose[];

  constructor(options: Props = {}) {
    const adopted = takeAdopted();
    if (adopted) return adopted;
    initialise(this, new.target, options);
  }

  get _self(): this {
    return this;
  }

  get _renderProxy(): this {
    return this;
  }

  get _isBeingDestroyed(): boolean {
    return this._instance.isDestroyed;
  }

  get _routerRoot(): Loose {
    return this._router?.app ?? this;
  }

  get _router(): CurrentRouter {
    return this.$router;
  }

  get _route(): CurrentRoute {
    return this.$route;
  }

  set _route(route: CurrentRoute) {
    this._shared.router.history.current = route;
  }

  get _props(): Props {
    return this.$props;
  }

  get $data(): Props {
    return this._data;
  }

  /** The component's root element, or a comment while it renders nothing. */
  get $el(): Loose {
    return this._instance.root.element();
  }

  /** What the parent passed beside props and listeners, by attribute name. */
  get $attrs(): Props {
    return this._instance.inputs.attrs();
  }

  get $listeners(): Props {
    return this._instance.inputs.listeners();
  }

  get $slots(): Props {
    return this._instance.inputs.slots().nodes;
  }

  get $scopedSlots(): Props {
    return this._instance.inputs.slots().functions;
  }

  /** The node that stands for this component in its parent's `$slots`, or else one like it. */
  get $vnode(): Loose {
    const { keptAs, inputs } = this._instance;
    return this.$parent && ((!keptAs && inputs.occupant.vnode) || placeholderOf(this));
  }

  get $filters(): Props {
    return filtersOf(this.$options.filters);
  }

  get $createElement(): (...args: Loose[]) => Loose {
    return createElementIn(this);
  }

  get $router(): CurrentRouter {
    return this._shared.router;
  }

  get $route(): CurrentRoute {
    return this._shared.router?.currentRoute;
  }

  get $store(): Loose {
    return this._shared.store;
  }

  set $store(store: Loose) {
    if (this._shared) this._shared = { ...this._shared, store };
    else Object.defineProperty(this, '$store', { value: store, writable: true, configurable: true });
  }

  $directive(name: string): Loose {
    return findAsset('directives', name, this.$options.directives);
  }

  /** `$emit('row-click', row)` calls the `onRowClick` prop, then whoever used `$on`. */
  $emit(event: string, ...args: unknown[]): this {
    const subscribed = (this._events[event] ?? []).map((handler: Handler) => handler.bind(this));
    callHandlers([this._instance.inputs.handlersOf(event), subscribed], args, this);
    return this;
  }

  $on(events: string | string[], handler: Handler): this {
    for (const event of [events].flat()) (this._events[event] ??= []).push(handler);
    return this;
  }

  $once(event: string, handler: Handler): this {
    const once = (...args: unknown[]) => {
      this.$off(event, once);
      return handler.apply(this, args);
    };
    return this.$on(event, Object.assign(once, { handler }));
  }

  $off(events?: string | string[], handler?: Handler): this {
    for (const event of [events ?? Object.keys(this._events)].flat()) {
      const list: Loose[] = this._events[event] ?? [];
      const index = list.findLastIndex((each) => each === handler || each.handler === handler);
      if (!handler) delete this._events[event];
      else if (index >= 0) list.splice(index, 1);
    }
    return this;
  }

  $watch(source: string | ((model: Loose) => unknown), handler: Loose, options: WatchOptions = {}): () => void {
    if (isPlainObject(handler)) return this.$watch(source, handler.handler, handler);
    const read =
      typeof source === 'string'
        ? () => source.split('.').reduce((at: Loose, key) => (at ? at[key] : undefined), this)
        : () => source.call(this, this);
    const callback = typeof handler === 'string' ? this[handler] : handler;
    const stop = watch(read, (value, previous) => callback.call(this, value, previous), {
      ...options,
      owner: this,
      label: String(source),
    });
    this._instance.disposers.add(stop);
    this._instance.job.waitsForCommit = true;
    return stop;
  }

  $set<T>(target: Loose, key: Loose, value: T): T {
    return set(target, key, value);
  }

  $delete(target: Loose, key: Loose): void {
    del(target, key);
  }

  $nextTick(callback?: (this: this) => unknown): Promise<Loose> {
    return nextTick(callback, this);
  }

  $forceUpdate(): void {
    this._instance.update();
  }

  /** A callback ref that fills `$refs[name]`, which stays filled until `beforeDestroy` has run. */
  $ref(name: string, { list = false } = {}): (target: Loose) => (() => void) | undefined {
    const holders: Map<unknown, number> = (this._refHolders[name] ??= new Map());
    const store = (value: unknown) => {
      this.$refs[name] = value;
      if (isRef(this._setupState?.[name])) this._setupState[name].value = value ?? null;
    };
    // Code may hold on to the list, so it changes in place.
    const storeList = () => {
      const all = Array.isArray(this.$refs[name]) ? this.$refs[name] : [];
      all.splice(0, Infinity, ...holders.keys());
      store(all);
    };
    const release = (target: unknown) => {
      if (holders.get(target) !== 0 || !holders.delete(target)) return;
      if (list) storeList();
      else if (this.$refs[name] === target) store(undefined);
    };
    return (target) => {
      if (!target) return;
      const isNew = !holders.has(target);
      holders.set(target, (holders.get(target) ?? 0) + 1);
      // A child that was kept alive takes the name back from the one that is put away.
      if (isNew && list) storeList();
      else if (isNew || (!list && this.$refs[name]?._instance?.keptAs?.active === false)) store(target);
      return () => {
        holders.set(target, holders.get(target)! - 1);
        afterCommit(Commit.REFS, () => release(target));
      };
    };
  }

  /** Renders a model made by hand in place of `target`, or outside the page. */
  $mount(target?: string | Element): this {
    mountModel(this, target);
    return this;
  }

  $destroy(): void {
    this._instance.destroy();
  }
}

// Keeps models out of reactive data, ours and a bridged library's.
Object.defineProperties(Model.prototype, {
  _isModel: { value: true },
  _isVue: { value: true },
  __v_skip: { value: true },
});
Model.prototype.$isServer = false;
