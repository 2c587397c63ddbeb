// The Vue component that stands for one of the app's React components.
import { optionsOf } from '../model/options';
import type { Loose, Props } from '../types';
import { SharedClasses } from './classes';
import { VNode, Vue } from './internals';
import { Island } from './Island';

let lastKey = 0;

/** A vnode that passes for a component which has rendered `node` already. */
function vnodeFor(vm: Loose, node: ChildNode): Loose {
  vm._classes?.release();
  const classes = (vm._classes = node instanceof Element ? new SharedClasses(node) : undefined);
  const data = {
    get staticClass() {
      return classes?.own(vm.$vnode);
    },
  };
  const inner = new VNode(classes && 'div', data, undefined, undefined, node);
  const init = (vnode: Loose) => (vnode.componentInstance = { $el: node, _vnode: inner });
  return vm.$createElement('div', { key: ++lastKey, hook: { init, insert() {} } });
}

/** Refs and libraries that reach for the component find the members of its model. */
function exposeModel(vm: Loose, model: Loose): void {
  vm._model = model;
  // A translated library's model has a node of its own, which it renews.
  if (!Object.getOwnPropertyDescriptor(model, '$vnode')?.writable)
    Object.defineProperty(model, '$vnode', {
      get: () => ({ ...vm.$vnode, componentInstance: model }),
      configurable: true, // A stand-in further out may find the same model.
    });
  for (const name of Object.getOwnPropertyNames(model)) {
    if (!['$refs', '$children'].includes(name) && (/^[$_]/.test(name) || name in vm)) continue;
    Object.defineProperty(vm, name, {
      get: () => model[name],
      set: (value) => (model[name] = value),
      configurable: true,
    });
  }
}

const slot: Props = {
  inheritAttrs: false,
  beforeMount(this: Loose) {
    // The model takes this one's place among the parent's children.
    const siblings: Loose[] = this.$parent?.$children ?? [this];
    siblings.splice(siblings.lastIndexOf(this), 1);
    const count = siblings.length;
    const island = (this._island = new Island(this));
    island.fill();
    const [first, ...others] = siblings.slice(count);
    if (first?._instance) exposeModel(this, first);
    else if (first) this.$children = [first, ...others];
    // Each patch of the parent brings a new placeholder.
    let placeholder = this.$vnode;
    Object.defineProperty(this, '$vnode', {
      get: () => placeholder,
      set(next) {
        if (next !== placeholder) island.update();
        placeholder = next;
      },
    });
  },
  render(this: Loose) {
    const node = this._island.node();
    if (this._vnode?.elm === node) return this._vnode;
    // React has swapped the elements. An old root that is nowhere leaves Vue only its own books to do.
    if (this._vnode) this._vnode.elm = new Comment();
    return vnodeFor(this, node);
  },
  mounted(this: Loose) {
    this._island.mounted();
  },
  activated(this: Loose) {
    this._model?._instance.setActive(true);
  },
  deactivated(this: Loose) {
    this._model?._instance.setActive(false);
  },
  destroyed(this: Loose) {
    this._classes?.release();
    this._island?.destroy();
  },
};

const slots = new WeakMap<object, Loose>();
const ofBuiltIns = new Map<symbol, object>();

/** One for each component, so that Vue tells them apart. `type` may be one of React's symbols. */
export function slotFor(type: Loose): Loose {
  const id = typeof type === 'symbol' ? (ofBuiltIns.get(type) ?? ofBuiltIns.set(type, {}).get(type)!) : type;
  if (!slots.has(id)) {
    const { name, model } = optionsOf(id);
    slots.set(id, Vue.extend({ ...slot, name, model, reactType: type }));
  }
  return slots.get(id);
}
