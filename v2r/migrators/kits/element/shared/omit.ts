import type { Props } from '@v2r/helpers';

/** The props that are left for the root element, for a component that hands its own on as a whole. */
export function omit(props: object, names: string): Props {
  const own = new Set(names.split(/\s+/));
  return Object.fromEntries(Object.entries(props).filter(([name]) => !own.has(name)));
}
