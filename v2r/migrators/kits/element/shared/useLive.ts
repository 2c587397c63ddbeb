import { observe, type Props, set } from '@v2r';
import { useState } from 'react';

export interface Live<T> {
  readonly current: T;
}

/** The newest props, for other components and for watchers: whoever reads one of them follows that one. */
export function useLive<T extends object>(props: T): Live<T> {
  const [{ live, values }] = useState(() => {
    const values = observe<Props>({}, { deep: false });
    return { values, live: observe({ current: values as T }, { deep: false }) };
  });
  for (const name of Object.keys({ ...props }).concat(Object.keys(values))) set(values, name, (props as Props)[name]);
  return live;
}
