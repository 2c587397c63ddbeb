import { createContext, type RefObject } from 'react';
import type { Size } from '../shared/config';
import type { Placement } from '../shared/placement';

/** What a dropdown tells its menu and items. */
export interface DropdownOwner {
  menuId: string;
  open: boolean;
  size: Size;
  placement: Placement;
  root: RefObject<HTMLElement | null>;
  menu: RefObject<HTMLElement | null>;
  menuListeners: Record<string, ((event: KeyboardEvent) => void) | undefined>;
  choose(command: unknown, item: object): void;
}

export const DropdownContext = createContext<DropdownOwner | null>(null);
