import type { Loose } from '@v2r/helpers';
import { isValidElement, type ReactNode } from 'react';
import type { ByPlace, Row } from './types';

/** `path` may have dots and brackets: `owner.phones[0]`. */
export const valueAt = (row: Row, path?: string): Loose =>
  path?.match(/[^.[\]]+/g)?.reduce((value, field) => value?.[field], row);

export const forPlace = <Place, Value>(source: ByPlace<Place, Value> | undefined, place: Place): Value | undefined =>
  typeof source === 'function' ? (source as (place: Place) => Value)(place) : source;

const isText = (value: unknown) => typeof value === 'string' || typeof value === 'number';

/** A field's value as a cell shows it. React would throw on an object. */
export function showable(value: unknown): ReactNode {
  if (Array.isArray(value)) return value.every(isText) ? value.join('') : value.map(showable);
  return isText(value) || isValidElement(value) ? (value as ReactNode) : null;
}
