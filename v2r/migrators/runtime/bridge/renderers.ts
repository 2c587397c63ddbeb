// Lets a library's render functions take React elements and components, which reach them
// through callbacks and options: a column's `render`, a dialog's `message`.
import { isValidElement } from 'react';
import { toComponent } from '../component/resolve';
import { isComponent } from '../model/options';
import type { Loose } from '../types';
import type { CreateElement } from './contexts';
import { Vue } from './internals';
import { withOldStyles } from './oldStyles';
import { slotFor } from './ReactSlot';
import { bridged } from './registry';
import { toVNodes } from './vnodes';

/** The Vue component for a component of either side. */
export function toVue(component: Loose): Loose {
  if (typeof component === 'string' || component?.cid !== undefined || !isComponent(component)) return component;
  const type = toComponent(component);
  return bridged.get(type)?.build() ?? slotFor(type);
}

const holdsReact = (value: Loose): boolean => (Array.isArray(value) ? value.some(holdsReact) : isValidElement(value));

function adopt(content: Loose, owner: Loose): Loose {
  if (!holdsReact(content)) return content;
  if (!Array.isArray(content)) return toVNodes(content, content.context ?? owner);
  return content.flatMap((each) => (holdsReact(each) ? adopt(each, owner) : [each]));
}

const lenient =
  (h: Loose, owner: Loose): CreateElement =>
  (tag, data, children, ...rest: unknown[]) =>
    withOldStyles(h(toVue(tag), adopt(data, owner), adopt(children, owner), ...rest));

const lenientRenders = new WeakSet<object>();

function lenientRender(render: Loose): Loose {
  if (lenientRenders.has(render)) return render;
  function wrapped(this: Loose, h: Loose, context: Loose, ...rest: unknown[]) {
    const owner = context?.parent;
    const result = render.call(this, context && h ? lenient(h, owner) : h, context, ...rest);
    return isValidElement(result) ? adopt(result, owner)[0] : adopt(result, owner);
  }
  lenientRenders.add(wrapped);
  return Object.assign(wrapped, render);
}

export function acceptReact(): void {
  Vue.config.optionMergeStrategies.render = (inherited: Loose, own: Loose) => (own ? lenientRender(own) : inherited);
  Vue.mixin({
    beforeCreate(this: Loose) {
      if (this._instance) return; // A model gets this hook with a mixin that is a Vue constructor.
      this._c = lenient(this._c, undefined);
      this.$createElement = lenient(this.$createElement, undefined);
    },
  });
}
