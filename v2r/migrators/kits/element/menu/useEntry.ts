import { useMounted, useUnmounted } from '@v2r/kit';
import type { Entry, MenuState } from './MenuState';

/** Lists an item or a submenu with its menu, for as long as it is mounted. */
export function useEntry(menu: MenuState, list: 'items' | 'submenus', entry: Entry): void {
  useMounted(() => (menu[list] = [...menu[list], entry]));
  useUnmounted(() => (menu[list] = menu[list].filter((each) => each !== entry)));
}
