// Route tables often end up in reactive data. Vue then observes the options of the components in
// them, and rewrites a child's `props` option on first use, which renders the parent once more.
// Only that parent's update hooks can tell.
import { globalAssets } from '../model/assets';
import { functionsInData } from '../reactivity/observe';
import type { Instance } from './Instance';

const used = new WeakSet<object>();

const isGlobal = ({ definition }: Instance) => Object.values(globalAssets.components).includes(definition);

/** The nearest component above that can have registered this one. */
function registrant({ scope }: Instance): Instance | undefined {
  const parent = scope.instance;
  return parent && (parent.definition && !isGlobal(parent) ? parent : registrant(parent));
}

const isInData = (instance?: Instance): boolean =>
  Boolean(instance && (functionsInData.has(instance.definition) || isInData(registrant(instance))));

export function noteUse(instance: Instance): void {
  if (used.has(instance.definition)) return;
  used.add(instance.definition);
  if (!instance.model.$options.props || isGlobal(instance)) return;
  const parent = registrant(instance);
  const { beforeUpdate, updated } = parent?.model.$options ?? {};
  if ((beforeUpdate || updated) && isInData(parent)) parent?.update();
}
