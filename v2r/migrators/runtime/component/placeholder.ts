import type { Loose, Props } from '../types';
import { componentOptionsOf, tagOf, toData } from './vnodes';

/** A model's own `$vnode`. */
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
