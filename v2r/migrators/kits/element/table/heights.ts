// The styles that make the rows scroll under a fixed header.
import type { CSSProperties } from 'react';
import type { TableStore } from './TableStore';

/** A number of pixels where the app gave one, in whatever form, or else its own CSS length. */
export const lengthOf = (value?: string | number): string | number | undefined =>
  /^\d+(px)?$/.test(String(value)) ? parseInt(String(value), 10) : value || undefined;

/** For the element that the rows scroll in. `gutter` is left free at its bottom. */
export function rowsStyle({ props, layout }: TableStore, gutter = 0): CSSProperties {
  if (props.height) return { height: layout.tableHeight ? layout.bodyHeight - gutter : undefined };
  const limit = lengthOf(props.maxHeight);
  return typeof limit === 'number' ? { maxHeight: limit - layout.headerHeight - layout.footerHeight - gutter } : {};
}

/** For the frame of the fixed columns, which must not cover the rows' scrollbar. */
export function fixedFrameStyle({ props, layout }: TableStore): CSSProperties {
  const gutter = props.showSummary ? 0 : layout.gutterX;
  if (props.maxHeight) return { bottom: props.showSummary || layout.scrollX ? gutter : undefined };
  return { height: layout.tableHeight ? layout.tableHeight - gutter : undefined };
}
