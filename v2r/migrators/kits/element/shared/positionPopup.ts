// Measures the page for `place`, and puts a popup where it says.
import { type Box, OPPOSITE, place, type Placement, sideOf } from './placement';

export interface PopperOptions {
  placement?: Placement;
  /** Slides the popup along its reference's edge. */
  offset?: number;
  /** The arrow's distance from the reference's start. Without it, the arrow points at the middle. */
  arrowOffset?: number;
  /** The gap that is kept to the window's edges. */
  boundariesPadding?: number;
  /** Whether its transition grows from the side of the reference. */
  transformOrigin?: boolean;
}

function isInFixed(element: HTMLElement | null): boolean {
  if (!element || element === document.body) return false;
  return getComputedStyle(element).position === 'fixed' || isInFixed(element.parentElement);
}

/** The nearest ancestor that can scroll, short of the page itself. */
export function scrollParent({ parentElement: parent }: HTMLElement): HTMLElement | undefined {
  if (!parent || parent === document.documentElement) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflow) ? parent : scrollParent(parent);
}

function outerSize(element: HTMLElement): { width: number; height: number } {
  const style = getComputedStyle(element);
  const sum = (...margins: string[]) => margins.reduce((total, margin) => total + parseFloat(margin), 0);
  return {
    width: element.offsetWidth + sum(style.marginLeft, style.marginRight),
    height: element.offsetHeight + sum(style.marginTop, style.marginBottom),
  };
}

/** The point of the window from which the popup's `left` and `top` count. */
function originOf(popup: HTMLElement, isFixed: boolean): { left: number; top: number } {
  const parent = popup.offsetParent;
  if (parent && parent !== document.body) return parent.getBoundingClientRect();
  const { left, top } = document.documentElement.getBoundingClientRect();
  return isFixed ? { left: left + scrollX, top: top + scrollY } : { left, top };
}

const px = (value?: number) => (value === undefined ? '' : `${value}px`);

export function positionPopup(popup: HTMLElement, reference: HTMLElement, options: PopperOptions): void {
  const { placement = 'bottom', offset = 0, arrowOffset = 0, boundariesPadding: gap = 5 } = options;
  const isFixed = isInFixed(reference);
  popup.style.position = isFixed ? 'fixed' : 'absolute';
  // The stylesheet gives the margins by this attribute.
  if (!popup.hasAttribute('x-placement')) popup.setAttribute('x-placement', placement);

  const origin = originOf(popup, isFixed);
  const fromOrigin = ({ left, top, width, height }: Box): Box => ({
    left: left - origin.left,
    top: top - origin.top,
    width,
    height,
  });
  const { clientWidth, clientHeight } = document.documentElement;
  const arrow = popup.querySelector<HTMLElement>(':scope > [x-arrow]');
  const position = place({
    placement,
    offset,
    anchor: fromOrigin(reference.getBoundingClientRect()),
    size: outerSize(popup),
    bounds: fromOrigin({ left: gap, top: gap, width: clientWidth - 2 * gap, height: clientHeight - 2 * gap }),
    arrow: arrow ? { ...outerSize(arrow), offset: arrowOffset } : undefined,
  });

  Object.assign(popup.style, { top: px(Math.round(position.top)), left: px(Math.round(position.left)) });
  popup.setAttribute('x-placement', position.placement);
  if (arrow) Object.assign(arrow.style, { left: px(position.arrow?.left), top: px(position.arrow?.top) });
  if (options.transformOrigin === false) return;
  const from = OPPOSITE[sideOf(position.placement)];
  popup.style.transformOrigin = from === 'top' || from === 'bottom' ? `center ${from}` : `${from} center`;
}

/** A popup that keeps its last `left` may wrap its text differently when it is next measured. */
export function clearPosition(popup: HTMLElement): void {
  Object.assign(popup.style, { position: '', top: '', left: '' });
  popup.removeAttribute('x-placement');
}
