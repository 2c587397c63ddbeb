// What Vue tells of a component's tag: `componentOptions` on a node, and a model's own `$vnode`.
import { optionsOf } from '../model/options';
import { passedAs } from '../names';
import type { Loose, Props } from '../types';
import { standIn } from './resolve';
import { toData, toVNodes } from './vnodes';

const constructors = new WeakMap<object, Props>();
let lastCid = 0;

/** Passes for the component's constructor, also when it is given to `h`. */
export function constructorOf(type: Loose): Props {
  if (!constructors.has(type)) {
    const described = {
      cid: ++lastCid,
      extendOptions: type,
      get options() {
        return optionsOf(type.resolve?.() ?? type);
      },
    };
    constructors.set(type, standIn(described, type));
  }
  return constructors.get(type)!;
}

export function componentOptionsOf(type: Loose, props: Props): Props {
  const Ctor = constructorOf(type);
  const { name, props: declared } = Ctor.options;
  const given = Object.keys(declared ?? {}).filter((each) => passedAs(each) in props);
  return {
    tag: props.writtenAs ?? name,
    Ctor,
    // A component with no model declares no props.
    propsData: declared ? Object.fromEntries(given.map((each) => [each, props[passedAs(each)]])) : { ...props },
    listeners: toData(props).on,
    children: toVNodes(props.children),
  };
}

export const tagOf = ({ Ctor }: Props): string =>
  ['vue-component', Ctor.cid, Ctor.options.name].filter(Boolean).join('-');

export function placeholderOf(model: Loose): Props {
  const { definition, inputs, keptAs } = model._instance;
  const componentOptions = componentOptionsOf(definition ?? model.$options, inputs.given);
  if (keptAs) componentOptions.tag = undefined; // The tag would be part of the key in the cache.
  return {
    tag: tagOf(componentOptions),
    key: keptAs?.key,
    data: { ...toData(inputs.given), keepAlive: keptAs?.isCached },
    componentInstance: model,
    componentOptions,
    context: model.$parent,
    elm: model.$el,
    parent: keptAs && { componentInstance: keptAs.holder },
  };
}
