import type { SyntheticEvent } from 'react';

/** For an event that a control has dealt with: neither its ancestors nor the browser act on it. */
export function consume(event: Event | SyntheticEvent): void {
  event.stopPropagation();
  event.preventDefault();
}
