// The times of day that a picker allows.
import { atTime, combine, withoutMilliseconds } from './dates';

/** Such as `09:00:00 - 17:30:00`. */
export type SelectableRange = string | string[];

/** The first and the last moment of each span, on the day of `date`. */
function spansOn(date: Date, allowed: SelectableRange = []): Date[][] {
  const spans = [allowed].flat().filter(Boolean);
  return spans.map((span) => span.split('-').map((time) => atTime(date, time.trim())));
}

/** Whether any moment between two times of one day is allowed. */
export function isAllowed(from: Date, allowed?: SelectableRange, to = from): boolean {
  const spans = spansOn(from, allowed);
  return !spans.length || spans.some(([first, last]) => to >= first && withoutMilliseconds(from) <= last);
}

/** A time that is not allowed becomes the earliest one if it is too early, and otherwise the latest. */
export function limitTime(date: Date, allowed?: SelectableRange): Date {
  if (isAllowed(date, allowed)) return date;
  const limits = spansOn(date, allowed)
    .flat()
    .sort((a, b) => +a - +b);
  return date < limits[0] ? limits[0] : limits.at(-1)!;
}

export const earliestTime = (date: Date, allowed?: SelectableRange): Date =>
  combine(date, spansOn(date, allowed)[0][0]);
