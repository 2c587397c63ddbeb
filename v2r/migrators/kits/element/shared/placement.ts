// Where a popup goes. Positioning libraries round and clamp differently, which would move it by a pixel or two.

type Side = 'top' | 'bottom' | 'left' | 'right';
export type Placement = Side | `${Side}-start` | `${Side}-end`;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Geometry {
  placement: Placement;
  /** The element that the popup points at. */
  anchor: Box;
  /** The popup's size with its margins. */
  size: { width: number; height: number };
  /** What the popup should stay inside. */
  bounds: Box;
  /** Slides the popup along the anchor's edge. */
  offset: number;
  /** `offset` is the distance from the anchor's start, or 0 for its middle. */
  arrow?: { width: number; height: number; offset: number };
}

export interface Position {
  placement: Placement;
  left: number;
  top: number;
  arrow?: { left?: number; top?: number };
}

const X = { start: 'left', length: 'width' } as const;
const Y = { start: 'top', length: 'height' } as const;
const ARROW_MARGIN = 8;

export const OPPOSITE = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' } as const;
export const sideOf = (placement: Placement): Side => placement.split('-')[0] as Side;

/** The position on one side, or nothing if the popup would cover the anchor there and `mustFit`. */
function placeOn(side: Side, geometry: Geometry, mustFit: boolean): Position | undefined {
  const { anchor, size, bounds, offset, arrow } = geometry;
  const alignment = geometry.placement.split('-')[1];
  const [away, along] = side === 'top' || side === 'bottom' ? [Y, X] : [X, Y];
  const isBefore = side === 'top' || side === 'left';
  const share = alignment === 'start' ? 0 : alignment === 'end' ? 1 : 0.5;
  const at = { left: 0, top: 0 };
  at[away.start] = anchor[away.start] + (isBefore ? -size[away.length] : anchor[away.length]);
  at[along.start] =
    anchor[along.start] + (anchor[along.length] - size[along.length]) * share + (isBefore ? -offset : offset);

  for (const { start, length } of [X, Y]) {
    const inBounds = Math.min(Math.max(at[start], bounds[start]), bounds[start] + bounds[length] - size[length]);
    // An anchor that is scrolled out of sight takes its popup with it.
    const [first, last] = [Math.floor(anchor[start]) - size[length], Math.floor(anchor[start] + anchor[length])];
    at[start] = Math.min(Math.max(inBounds, first), last);
  }

  const covers = isBefore
    ? Math.floor(at[away.start] + size[away.length]) > Math.floor(anchor[away.start])
    : Math.floor(at[away.start]) < Math.floor(anchor[away.start] + anchor[away.length]);
  if (covers && mustFit) return undefined;

  const placement = (alignment ? `${side}-${alignment}` : side) as Placement;
  if (!arrow) return { placement, ...at };
  const { start, length } = along;
  const tip = anchor[start] + (arrow.offset || (anchor[length] - arrow[length]) / 2) - at[start];
  const clamped = Math.max(Math.min(tip, size[length] - arrow[length] - ARROW_MARGIN), ARROW_MARGIN);
  // The popup overlaps the anchor's edge by at least the arrow.
  at[start] = Math.min(at[start], anchor[start] + anchor[length] - arrow[length]);
  at[start] = Math.max(at[start], anchor[start] + arrow[length] - size[length]);
  return { placement, ...at, arrow: { [start]: clamped } };
}

/** On the wanted side if there is room, or else on the opposite one if there is room there. */
export function place(geometry: Geometry): Position {
  const side = sideOf(geometry.placement);
  return placeOn(side, geometry, true) ?? placeOn(OPPOSITE[side], geometry, true) ?? placeOn(side, geometry, false)!;
}
