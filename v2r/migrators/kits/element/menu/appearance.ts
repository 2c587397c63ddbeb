// The inline styles that a menu's colour props and its nesting give to items and submenu titles.
import { type CSSProperties, type RefObject, useLayoutEffect } from 'react';
import { sinceVue } from '../shared/version';
import type { MenuState, Place } from './MenuState';

const INDENT = 20;
const HOVER_SHADE = 0.8;

export const indentOf = ({ menu, depth }: Place): number => INDENT * (menu.props.collapse ? 1 : depth + 1);

export function rowStyle(place: Place, { isLit, isUnderlined }: { isLit: boolean; isUnderlined: boolean }) {
  const { backgroundColor, textColor, activeTextColor } = place.menu.props;
  const style: CSSProperties = { color: isLit ? activeTextColor : textColor, backgroundColor };
  if (!place.menu.isHorizontal) style.paddingLeft = indentOf(place);
  else if (isUnderlined) style.borderBottomColor = isLit ? activeTextColor : 'transparent';
  return style;
}

/** Only a colour in hex digits gets a shade. */
function shaded(color: string): string {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(color)?.[1];
  if (!digits) return color;
  const pairs = digits.length === 3 ? [...digits].map((digit) => digit + digit) : digits.match(/../g)!;
  return `rgb(${pairs.map((pair) => Math.round(parseInt(pair, 16) * HOVER_SHADE)).join(', ')})`;
}

/** Darkens a row of a coloured menu under the mouse. */
export function useHoverShade(menu: MenuState, row: RefObject<HTMLElement | null>) {
  const { backgroundColor } = menu.props;
  function paint(isShaded: boolean) {
    if (backgroundColor && row.current)
      row.current.style.backgroundColor = isShaded ? shaded(backgroundColor) : backgroundColor;
  }
  // Earlier releases of Vue left an inline style alone unless it had changed.
  useLayoutEffect(() => void (sinceVue('2.7.16') && paint(false)));
  return { shade: () => paint(true), unshade: () => paint(false) };
}
