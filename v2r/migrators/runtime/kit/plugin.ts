import type { Loose, Props } from '../types';
import { host } from './host';

interface Parts {
  /** Each is given the options of `use`. */
  configure?: ((options?: Props) => unknown)[];
  /** What every model gets, such as `$message`. */
  members?: Props;
  directives?: Props;
  /** What code reads from the plugin itself. */
  exports?: Props;
  /** The library's own plugin, while some of it stays bridged. */
  library?: Props;
}

/** What `Runtime.use` takes in place of the library that a kit stands for. */
export function kitPlugin({ configure = [], members, directives = {}, exports, library }: Parts): Loose {
  function install(_: unknown, options?: Props) {
    for (const each of configure) each(options);
    Object.assign(host.globals.prototype, members);
    for (const [name, directive] of Object.entries(directives)) host.globals.directive(name, directive);
  }
  return { ...library, ...exports, install };
}

/** Stands where the app registered one of a library's components. A kit's are imported where they are used. */
export const needsNoRegistration = { name: 'NeedsNoRegistration', install() {} };

/** For props that are spread: an attribute without a value switches a flag on. */
export const withFlags = (props: Props, flags: string[]): Props =>
  Object.fromEntries(
    Object.entries(props).map(([name, value]) => [name, value === '' && flags.includes(name) ? true : value]),
  );
