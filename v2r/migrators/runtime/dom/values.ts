// Values that React would show differently from a template.
import { flag } from '../helpers/values';
import type { Loose } from '../types';

/** The value of `draggable`, `spellCheck` or `contentEditable`. */
export function toggle(value: Loose): Loose {
  if (value === undefined) return value;
  if (!flag(value) || value === 'false') return 'false';
  return value === 'plaintext-only' ? value : 'true';
}

/** A value for `clsx`, which would make a class of a number. */
export const withoutNumbers = (value: Loose): Loose =>
  Array.isArray(value) ? value.map(withoutNumbers) : typeof value !== 'number' && value;
