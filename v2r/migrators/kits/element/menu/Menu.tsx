import { renderSlot } from '@v2r/helpers';
import {
  component,
  type KitRouter,
  type Slot,
  useChange,
  useExpose,
  useLive,
  useMounted,
  useOnce,
  useRouter,
  useSync,
  useWatch,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { enableKeys } from './keyboard';
import { find, MenuState, type Place, PlaceContext } from './MenuState';
import { WidthTransition } from './WidthTransition';

export interface MenuProps {
  mode?: 'horizontal' | 'vertical';
  /** Shows only the icons of a vertical menu. */
  collapse?: boolean;
  collapseTransition?: boolean;
  defaultActive?: string;
  defaultOpeneds?: string[];
  uniqueOpened?: boolean;
  /** What opens the submenus of a horizontal menu. */
  menuTrigger?: 'hover' | 'click';
  /** Goes to an item's `route`, or to its `index` as a path, when it is chosen. */
  router?: boolean;
  backgroundColor?: string;
  textColor?: string;
  activeTextColor?: string;
  onSelect?: (index: string, indexPath: string[], item: object) => void;
  onOpen?: (index: string, indexPath: string[]) => void;
  onClose?: (index: string, indexPath: string[]) => void;
  children?: Slot;
}

export const Menu = component<MenuProps>(function Menu(props) {
  const {
    mode,
    collapse,
    collapseTransition = true,
    defaultActive,
    defaultOpeneds,
    backgroundColor,
    ...others
  } = props;
  const { uniqueOpened, menuTrigger, router, textColor, activeTextColor, children, ...rest } = others;
  const { onSelect, onOpen, onClose } = rest;
  const live = useLive<MenuProps>({
    ...{ mode, collapse, defaultActive, defaultOpeneds, uniqueOpened, menuTrigger, router },
    ...{ backgroundColor, textColor, activeTextColor, onSelect, onOpen, onClose },
  });
  const findRouter = useRouter();
  const place = useOnce((): Place => {
    const menu = new MenuState(live);
    return { menu, depth: 0, select: (item) => select(menu, item, findRouter()) };
  });
  const { menu } = place;
  useSync(defaultOpeneds, (indexes) => collapse || (menu.openedMenus = [...(indexes ?? [])]));

  const self = useExpose({
    open: (index: string) => menu.openAll(find(menu.submenus, index)?.indexPath),
    close: (index: string) => menu.close(index),
    get activeIndex() {
      return menu.activeIndex;
    },
    set activeIndex(index) {
      menu.activeIndex = index;
    },
  });
  useMounted(() => {
    if (!menu.hasPopups) menu.openAll(find(menu.items, menu.activeIndex)?.indexPath);
    if (menu.isHorizontal) enableKeys(self.$el);
  });
  useWatch(
    menu,
    () => menu.items,
    (items, before) => {
      // Not when items only go, as they all do for a moment while the menu collapses.
      if (items.some((item) => !before.includes(item))) menu.activate(menu.activeIndex, menu.props.defaultActive);
    },
  );
  useChange(defaultActive, () => menu.activate(defaultActive));
  useChange(collapse, () => collapse && (menu.openedMenus = []));

  const list = withAttrs(
    rest,
    <ul
      key={collapse ? 'narrow' : 'wide'}
      role="menubar"
      className={clsx({ 'el-menu--horizontal': mode === 'horizontal', 'el-menu--collapse': collapse }, 'el-menu')}
      style={{ backgroundColor }}
    >
      {renderSlot(children)}
    </ul>,
  );
  return (
    <PlaceContext value={place}>{collapseTransition ? <WidthTransition>{list}</WidthTransition> : list}</PlaceContext>
  );
});

function select(menu: MenuState, item: Parameters<Place['select']>[0], router?: KitRouter): void {
  const previous = menu.activeIndex;
  if (item.index !== null) menu.activeIndex = item.index;
  menu.props.onSelect?.(item.index!, item.indexPath, item);
  if (menu.hasPopups) menu.openedMenus = [];
  if (!menu.props.router || item.index === null) return;
  function stay(failure?: Error) {
    menu.activeIndex = previous;
    if (failure && failure.name !== 'NavigationDuplicated') console.error(failure);
  }
  router?.push(item.route || item.index, () => {}, stay);
}
