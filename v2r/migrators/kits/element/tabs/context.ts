import type { Handle, Slot } from '@v2r/kit';
import { createContext } from 'react';

/** A pane, as the row of tabs and the app's listeners get it. */
export interface Pane extends Handle {
  readonly name?: string;
  readonly label?: string;
  readonly labelSlot?: Slot;
  /** Its place among the panes. */
  readonly index: string | null;
  /** `name`, or else `index`. */
  readonly paneName: string | null;
  readonly active: boolean;
  readonly closable?: boolean;
  readonly disabled?: boolean;
}

export interface TabsState {
  currentName: string;
  panes: Pane[];
  /** Whether the focused tab shows its ring: after a key, but not after a click. */
  showsFocus: boolean;
  /** Changes when a pane's tab must look otherwise. */
  labels: object;
}

export const TabsContext = createContext<TabsState | null>(null);
