import { Instance } from '../component/Instance';
import { untracked } from '../reactivity/tracking';
import type { Loose, Props } from '../types';
import { globalAssets } from './assets';
import { mergeOptions, optionsOf } from './options';
import { initialiseState } from './state';

let lastUid = 0;

/** Brings a model to life: for an element of React's if `rendered` is given, else by hand. */
export function initialise(
  model: Loose,
  definition: Loose,
  own: Props,
  rendered?: { instance: Instance; props: Props },
): void {
  const options = rendered ? { ...optionsOf(definition) } : mergeOptions(optionsOf(definition), own);
  for (const [kind, registered] of Object.entries(globalAssets))
    options[kind] = Object.assign(Object.create(registered), options[kind]);
  const instance = rendered?.instance ?? new Instance({ instance: options.parent?._instance, viewDepth: 0 });
  const parent = instance.parentModel();
  options.parent = parent; // plugins hand their services down through it
  const store = typeof options.store === 'function' ? options.store() : options.store;
  const members: Props = {
    _uid: lastUid++,
    _instance: instance,
    _events: Object.create(null),
    _refHolders: Object.create(null),
    _provided: parent?._provided ?? Object.create(null),
    _shared: { router: options.router ?? parent?._shared.router, store: store ?? parent?._shared.store },
    _data: {},
    _setupState: undefined,
    _setupContext: undefined,
    _providesOwn: false,
    _isMounted: false,
    _isDestroyed: false,
    _inactive: null,
    _directInactive: false,
    $options: options,
    $parent: parent,
    $root: parent?.$root ?? model,
    $children: [],
    $props: {},
    $refs: {},
  };
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(model, name, { value, writable: true, configurable: true });
  model._prepare?.(rendered?.props);
  instance.adopt(model);
  parent?.$children.push(model);
  untracked(() => {
    options.router?.start(model);
    if (options.router) instance.disposers.add(() => options.router.stop(model));
    initialiseState(model, () => instance.inputs.receive(rendered?.props ?? {}, options.propsData));
  });
  if (!rendered && options.el) model.$mount(options.el);
}
