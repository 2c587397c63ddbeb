// Decorators of a class component's members that the compiler does not know, such as a library's `@Debounce`.
import type { Loose, Props } from '../types';

type Change = (options: Props) => void;

/** Makes a decorator that edits the component's options. Libraries expect the list under this name. */
export const createDecorator =
  (edit: (options: Props, member: string) => void) =>
  (target: Loose, member: string): void => {
    (target.constructor.__decorators__ ??= []).push((options: Props) => edit(options, member));
  };

/** Runs the decorators, which may replace `members`, and returns what they want done to the options. */
export function decorate(members: PropertyDescriptorMap, decorators: Record<string, Loose[]>): Change {
  const changes: Change[] = [];
  const target = Object.create({ constructor: { __decorators__: changes } });
  for (const [name, listed] of Object.entries(decorators)) {
    if (members[name]) Object.defineProperty(target, name, members[name]);
    for (const decorator of listed.toReversed()) {
      const replaced = decorator(target, name, members[name]);
      if (replaced) Object.defineProperty(target, name, { configurable: true, ...replaced });
      else if (members[name]) Object.defineProperty(target, name, members[name]);
      Object.assign(members, Object.getOwnPropertyDescriptors(target));
    }
  }
  return (options) => {
    if (!changes.length) return;
    // A class's own watchers are a function, to which a decorator could not add.
    const { watch } = options;
    options.watch = {};
    changes.forEach((change) => change(options));
    options.watch = [watch ?? [], options.watch].flat();
  };
}
