// Reads a model class: fields are data, getters are computed, methods are methods or hooks.
import type { Loose, Props } from '../types';
import { decorate } from './decorators';

export const HOOKS = [
  'beforeCreate',
  'created',
  'beforeMount',
  'mounted',
  'beforeUpdate',
  'updated',
  'activated',
  'deactivated',
  'beforeDestroy',
  'destroyed',
  'errorCaptured',
  'beforeRouteEnter',
  'beforeRouteUpdate',
  'beforeRouteLeave',
];
const SPECIAL_METHODS = [...HOOKS, 'provide', 'setup', 'render'];
const STATICS = ['props', 'inject', 'mixins', 'components', 'directives', 'filters', 'model', 'inheritAttrs'];

/** The model that `new` must initialise in place of a new object. */
let adopted: Loose = null;

export function takeAdopted(): Loose {
  const model = adopted;
  adopted = null;
  return model;
}

/** Runs the field initialisers with `model` as `this`, and hands the fields over instead of keeping them. */
function readFields(Class: Loose, model: Loose): Props {
  const before = Object.getOwnPropertyDescriptors(model);
  adopted = model;
  new Class();
  const fields: Props = {};
  for (const [name, field] of Object.entries(Object.getOwnPropertyDescriptors(model))) {
    const isField = field.enumerable && 'value' in field && !(before[name]?.enumerable && 'value' in before[name]);
    if (!isField) continue;
    fields[name] = field.value;
    if (before[name]) Object.defineProperty(model, name, before[name]);
    else delete model[name];
  }
  return fields;
}

const cache = new WeakMap<object, Props>();

export function optionsOfClass(Class: Loose): Props {
  if (Object.hasOwn(Class, 'extendOptions')) return Class.extendOptions;
  if (!cache.has(Class)) cache.set(Class, describe(Class));
  return cache.get(Class)!;
}

function describe(Class: Loose): Props {
  const options: Props = {
    name: Class.componentName,
    ...Class.options,
    computed: { ...Class.computed },
    methods: { ...Class.methods },
  };
  for (const name of STATICS) options[name] ??= Class[name];
  const members: PropertyDescriptorMap = {};
  for (let at = Class.prototype; !Object.hasOwn(at, '_isModel'); at = Object.getPrototypeOf(at)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (name !== 'constructor' && !Object.hasOwn(members, name)) members[name] = member;
    }
  }
  const changeOptions = decorate(members, options.memberDecorators ?? {});
  const { initialState, watchers, ...rest } = members;
  for (const [name, { get, set, value }] of Object.entries(rest)) {
    if (get || set) options.computed[name] = set ? { get, set } : get;
    else if (SPECIAL_METHODS.includes(name)) options[name] = value;
    else options.methods[name] = value;
  }
  options.watch ??= watchers?.value;
  options.data ??= function (this: Loose) {
    // On the bridge, `this` is a Vue instance, whose props the fields may read.
    const model = this?._isModel ? this : Object.create(this?._isVue ? this : Class.prototype);
    return Object.assign(initialState?.value.call(this, this) ?? {}, readFields(Class, model));
  };
  changeOptions(options);
  return options;
}
