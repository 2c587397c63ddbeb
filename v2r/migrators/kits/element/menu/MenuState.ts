import { asStore, changed, follow, type Live } from '@v2r/kit';
import { createContext, useContext } from 'react';
import type { MenuProps } from './Menu';

/** An item or a submenu, as its menu knows it. */
export interface Entry {
  readonly index: string | null;
  /** The indexes of the submenus around it, and then its own. */
  readonly indexPath: string[];
  /** The submenus around it. */
  readonly _ancestors: Entry[];
}

/** Which item is active and which submenus are open. */
export class MenuState {
  activeIndex: string | null;
  openedMenus: string[];
  items: Entry[] = [];
  submenus: Entry[] = [];
  readonly #props: Live<MenuProps>;

  constructor(props: Live<MenuProps>) {
    const { defaultActive = '', defaultOpeneds, collapse } = props.current;
    this.#props = props;
    this.activeIndex = defaultActive;
    this.openedMenus = defaultOpeneds && !collapse ? [...defaultOpeneds] : [];
    asStore(this);
    props.onChange = () => changed(this);
  }

  get props(): MenuProps {
    return this.#props.current;
  }

  get isHorizontal(): boolean {
    return this.props.mode === 'horizontal';
  }

  /** Whether submenus pop up, or else unfold in place. */
  get hasPopups(): boolean {
    return this.isHorizontal || Boolean(this.props.collapse);
  }

  open({ index, indexPath }: Entry): void {
    if (this.openedMenus.includes(index!)) return;
    const kept = this.openedMenus.filter((each) => !this.props.uniqueOpened || indexPath.includes(each));
    this.openedMenus = [...kept, index!];
  }

  close(index: string | null): void {
    if (this.openedMenus.includes(index!)) this.openedMenus = this.openedMenus.filter((each) => each !== index);
  }

  toggle(submenu: Entry): void {
    const wasOpen = this.openedMenus.includes(submenu.index!);
    if (wasOpen) this.close(submenu.index);
    else this.open(submenu);
    this.props[wasOpen ? 'onClose' : 'onOpen']?.(submenu.index!, submenu.indexPath);
  }

  openAll(indexPath: string[] = []): void {
    for (const index of indexPath) {
      const submenu = find(this.submenus, index);
      if (submenu) this.open(submenu);
    }
  }

  /** Activates the first of these items that exists, and unfolds the submenus around it. */
  activate(...candidates: (string | null | undefined)[]): void {
    const item = candidates.map((index) => find(this.items, index)).find(Boolean);
    this.activeIndex = item ? item.index : null;
    if (item && !this.hasPopups) this.openAll(item.indexPath);
  }
}

/** Apps mix numbers and strings as indexes. */
export const find = (entries: Entry[], index: unknown): Entry | undefined =>
  entries.findLast((entry) => String(entry.index) === String(index));

export interface ParentSubmenu {
  entry: Entry;
  /** The element that holds its items. */
  list(): HTMLElement | null;
  /** The mouse has come onto a submenu inside it, or has left that. */
  setMouseInChild(isInside: boolean): void;
  enter(): void;
  leave(): void;
}

/** Where in a menu a component stands. */
export interface Place {
  menu: MenuState;
  select(item: Entry & { route?: unknown }): void;
  submenu?: ParentSubmenu;
  /** How many submenus lie around it. */
  depth: number;
  isInGroup?: boolean;
}

export const PlaceContext = createContext<Place | null>(null);

/** The component renders again when its menu changes. */
export function usePlace(): Place {
  const place = useContext(PlaceContext)!;
  follow(place.menu);
  return place;
}

/** As in Element, a submenu with an empty index is left out, and so does not unfold for its items. */
export function lineageOf({ submenu }: Place, index: string | null): Pick<Entry, 'indexPath' | '_ancestors'> {
  const _ancestors = submenu ? [...submenu.entry._ancestors, submenu.entry] : [];
  return { _ancestors, indexPath: [..._ancestors.map((each) => each.index!).filter(Boolean), index!] };
}
