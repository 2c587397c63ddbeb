import { listen, mergeRefs, renderSlot } from '@v2r/helpers';
import { component, type Slot, splitAttrs, useExpose, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type CSSProperties, useRef } from 'react';
import { Tooltip } from '../tooltip/Tooltip';
import { rowStyle, useHoverShade } from './appearance';
import { lineageOf, usePlace } from './MenuState';
import { useEntry } from './useEntry';

export interface MenuItemProps {
  index?: string | null;
  /** Where it leads in a menu with `router`, if not to `index`. */
  route?: string | object;
  disabled?: boolean;
  onClick?: (item: object) => void;
  /** In a collapsed menu this becomes a tooltip. */
  titleSlot?: Slot;
  children?: Slot;
}

const COVER: CSSProperties = {
  position: 'absolute',
  left: 0,
  top: 0,
  height: '100%',
  width: '100%',
  display: 'inline-block',
  boxSizing: 'border-box',
  padding: '0 20px',
};

export const MenuItem = component<MenuItemProps>(function MenuItem(props) {
  const { index = null, route, disabled, onClick, titleSlot, children, ...rest } = props;
  const place = usePlace();
  const { menu, submenu } = place;
  const row = useRef<HTMLElement>(null);
  const { shade, unshade } = useHoverShade(menu, row);
  const isActive = index === menu.activeIndex;
  const self = useExpose({
    ...{ index, route, disabled, active: isActive, $attrs: splitAttrs(rest)[0] },
    ...lineageOf(place, index),
  });
  useEntry(menu, 'items', self);

  function click() {
    if (disabled) return;
    place.select(self);
    onClick?.(self);
  }

  const content = renderSlot(children);
  const title = renderSlot(titleSlot);
  return withAttrs(
    rest,
    <li
      ref={mergeRefs(row, listen({ mouseenter: shade, focus: shade, mouseleave: unshade, blur: unshade }))}
      role="menuitem"
      tabIndex={-1}
      className={clsx('el-menu-item', { 'is-active': isActive, 'is-disabled': disabled })}
      style={rowStyle(place, { isLit: isActive, isUnderlined: !submenu })}
      onClick={click}
    >
      {title && !submenu && menu.props.collapse ? (
        <Tooltip placement="right" contentSlot={<div>{title}</div>}>
          <div style={COVER}>{content}</div>
        </Tooltip>
      ) : (
        <>
          {content}
          {title}
        </>
      )}
    </li>,
  );
});
