import { useUnmounted } from '@v2r/kit';
import { useState } from 'react';

export class Timer {
  #id?: ReturnType<typeof setTimeout>;

  /** Replaces whatever was waiting. */
  start(action: () => void, delay: number): void {
    this.cancel();
    this.#id = setTimeout(action, delay);
  }

  cancel(): void {
    clearTimeout(this.#id);
  }
}

/** One timer, which ends with the component. */
export function useTimer(): Timer {
  const [timer] = useState(() => new Timer());
  useUnmounted(() => timer.cancel());
  return timer;
}
