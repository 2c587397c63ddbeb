// What radio buttons and checkboxes have in common.
import type { CSSProperties } from 'react';

/** As the native control compares values: 1 and '1' are alike. */
export const isAlike = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a !== 'object' && typeof b !== 'object' && String(a) === String(b));

export interface ButtonColors {
  /** The background of a chosen button. */
  fill?: string;
  textColor?: string;
}

export const chosenStyle = ({ fill, textColor }: ButtonColors): CSSProperties => ({
  backgroundColor: fill,
  borderColor: fill,
  boxShadow: fill && `-1px 0 0 0 ${fill}`,
  color: textColor,
});
