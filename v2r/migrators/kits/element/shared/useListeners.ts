import { useLatest, useMounted, useUnmounted } from '@v2r/kit';
import { useState } from 'react';

type Listeners = { [Type in keyof HTMLElementEventMap]?: ((event: HTMLElementEventMap[Type]) => unknown) | false };

/** Listens on something that this component does not render itself, such as the content of a slot. */
export function useListeners(target: () => EventTarget | null | undefined, listeners: Listeners): void {
  const latest = useLatest(listeners as Record<string, ((event: Event) => unknown) | false>);
  const [listening] = useState(() => new AbortController());
  useMounted(() => {
    for (const type of Object.keys(listeners)) {
      const listener = (event: Event) => latest.current[type] && latest.current[type](event);
      target()?.addEventListener(type, listener, { signal: listening.signal });
    }
  });
  useUnmounted(() => listening.abort());
}
