// Two-way bindings to a key of reactive data.
import { controlHandlers } from '../dom/controls';
import { bindControl, castInput, type Modifiers } from '../helpers/inputs';
import { set } from '../reactivity/observe';
import type { Loose, Props } from '../types';

/** `<input ref={bindInput(vm.form, 'name')} />` keeps a control and a reactive key in step. */
export const bindInput = (target: Loose, key: Loose, modifiers: Modifiers = {}) =>
  bindControl(
    () => target[key],
    (value) => set(target, key, value),
    modifiers,
    controlHandlers,
  );

/** `<Field {...bind(vm.form, 'name')} />` binds a component, whatever its prop and event are called. */
export const bind = (target: Loose, key: Loose, modifiers?: Modifiers) => ({
  modelValue: target[key],
  onModelChange: (value: unknown) => set(target, key, castInput(value, modifiers)),
});

/** Listeners that write each of a component's `update:` events back to the object that it was passed. */
export const syncEach = (target: Props) => ({
  listeners: Object.fromEntries(
    Object.keys(target ?? {}).map((key) => [`update:${key}`, (value: unknown) => (target[key] = value)]),
  ),
});
