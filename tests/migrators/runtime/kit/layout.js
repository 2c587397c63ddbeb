import { vi } from 'vitest';

/** jsdom lays nothing out, so no size ever changes. */
export function stubResizeObserver() {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
}
