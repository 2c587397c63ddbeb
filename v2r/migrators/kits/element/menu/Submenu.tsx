import { listen, mergeRefs, renderSlot } from '@v2r/helpers';
import { component, type Slot, useExpose, useLatest, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useMemo, useRef, useState } from 'react';
import { CollapseTransition } from '../shared/CollapseTransition';
import { Popper } from '../shared/Popper';
import { Timer } from '../shared/useTimer';
import { rowStyle, useHoverShade } from './appearance';
import { lineageOf, type Place, PlaceContext, usePlace } from './MenuState';
import { useEntry } from './useEntry';

export interface SubmenuProps {
  index: string;
  disabled?: boolean;
  showTimeout?: number;
  hideTimeout?: number;
  popperClass?: string;
  /** By default, only the popups of the first level move to <body>. */
  popperAppendToBody?: boolean;
  titleSlot?: Slot;
  children?: Slot;
}

/** The delay when the mouse is on the popup itself. */
const POPUP_TIMEOUT = 100;

export const Submenu = component<SubmenuProps>(function Submenu(props) {
  const { index, disabled, showTimeout = 300, hideTimeout = 300, popperClass, popperAppendToBody, ...others } = props;
  const { titleSlot, children, ...rest } = others;
  const place = usePlace();
  const { menu, submenu: parent } = place;
  const { collapse, menuTrigger, backgroundColor } = menu.props;
  const isFirstLevel = !parent && !place.isInGroup;
  const appendToBody = popperAppendToBody ?? isFirstLevel;
  const followsMouse = menu.isHorizontal ? menuTrigger !== 'click' : Boolean(collapse);
  const title = useRef<HTMLElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const isMouseInChild = useRef(false);
  // It outlives the submenu: one that the mouse has left closes even if the menu unfolds meanwhile.
  const [timer] = useState(() => new Timer());
  const { shade, unshade } = useHoverShade(menu, title);

  /** A popup in <body> lies outside the popup that it belongs to, which so needs to be told of the mouse. */
  const reportsToParent = () => appendToBody && self.$el.parentElement === parent?.list();

  function enter(delay = showTimeout) {
    if (!followsMouse || disabled) return;
    parent?.setMouseInChild(true);
    timer.start(() => menu.open(self), delay);
    if (reportsToParent()) parent?.enter();
  }

  const self = useExpose({
    index,
    ...lineageOf(place, index),
    handleMouseleave(isFromPopup = false): void {
      if (!followsMouse) return;
      parent?.setMouseInChild(false);
      timer.start(() => isMouseInChild.current || menu.close(index), hideTimeout);
      if (isFromPopup && reportsToParent()) parent?.leave();
    },
  });
  useEntry(menu, 'submenus', self);

  const latestEnter = useLatest(enter);
  const inside = useMemo(
    (): Place => ({
      ...place,
      depth: place.depth + 1,
      submenu: {
        entry: self,
        list: () => list.current,
        enter: () => latestEnter.current(),
        leave: () => self.handleMouseleave(true),
        setMouseInChild(isInside) {
          isMouseInChild.current = isInside;
          timer.cancel();
        },
      },
    }),
    [place, self, latestEnter, timer],
  );

  const isOpen = menu.openedMenus.includes(index);
  const isActive = menu.items.some((item) => item.index === menu.activeIndex && item._ancestors.includes(self));
  const placement = menu.isHorizontal && isFirstLevel ? 'bottom-start' : 'right-start';
  const pointsDown = menu.isHorizontal ? isFirstLevel : !collapse;
  const items = (
    <ul
      ref={list}
      role="menu"
      className={clsx('el-menu', menu.hasPopups ? `el-menu--popup el-menu--popup-${placement}` : 'el-menu--inline')}
      style={{ backgroundColor }}
    >
      <PlaceContext value={inside}>{renderSlot(children)}</PlaceContext>
    </ul>
  );
  return withAttrs(
    rest,
    <li
      ref={listen({
        mouseenter: () => enter(),
        mouseleave: () => self.handleMouseleave(false),
        focus: (event) => event.relatedTarget && enter(),
      })}
      role="menuitem"
      aria-haspopup="true"
      aria-expanded={isOpen || undefined}
      className={clsx('el-submenu', { 'is-active': isActive, 'is-opened': isOpen, 'is-disabled': disabled })}
    >
      <div
        ref={mergeRefs(title, listen({ mouseenter: shade, mouseleave: unshade }))}
        className="el-submenu__title"
        style={rowStyle(place, { isLit: isActive && menu.isHorizontal, isUnderlined: true })}
        onClick={() => followsMouse || disabled || menu.toggle(self)}
      >
        {renderSlot(titleSlot)}
        <i className={`el-submenu__icon-arrow el-icon-arrow-${pointsDown ? 'down' : 'right'}`} />
      </div>
      {menu.hasPopups ? (
        <Popper
          {...{ placement, appendToBody }}
          open={isOpen}
          reference={() => self.$el}
          transformOrigin={false}
          transition={collapse ? 'el-zoom-in-left' : 'el-zoom-in-top'}
          className={clsx(menu.isHorizontal ? 'el-menu--horizontal' : 'el-menu--vertical', popperClass)}
          nativeOn={{ mouseenter: () => enter(POPUP_TIMEOUT), mouseleave: () => self.handleMouseleave(true) }}
        >
          {items}
        </Popper>
      ) : (
        <CollapseTransition show={isOpen}>{items}</CollapseTransition>
      )}
    </li>,
  );
});
