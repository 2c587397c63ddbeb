// Calendar arithmetic in local time. No function changes the date that it is given.

export type Unit = 'year' | 'month' | 'day';
export type DateLike = Date | string | number;

export function toDate(value: unknown): Date | undefined {
  const date = value ? new Date(value as DateLike) : undefined;
  return date && !Number.isNaN(+date) ? date : undefined;
}

export const startOf = (date: Date, unit: Unit): Date =>
  new Date(date.getFullYear(), unit === 'year' ? 0 : date.getMonth(), unit === 'day' ? date.getDate() : 1);

export const isSame = (a: Date | undefined, b: Date | undefined, unit: Unit): boolean =>
  Boolean(a && b && +startOf(a, unit) === +startOf(b, unit));

export const withoutMilliseconds = (date: Date): Date => new Date(+date - date.getMilliseconds());

/** The day of one date at the time of another. */
export function combine(day: Date, time: Date): Date {
  const date = new Date(day);
  date.setHours(time.getHours(), time.getMinutes(), time.getSeconds(), time.getMilliseconds());
  return date;
}

/** `atTime(day, '08:30:00')`. Without a time, the date stays as it is. */
export function atTime(day: Date, time?: string): Date {
  if (!time) return day;
  const [hours, minutes = 0, seconds = 0] = time.split(':').map(Number);
  return combine(day, new Date(2000, 0, 1, hours, minutes, seconds));
}

export const addDays = (date: Date, count: number): Date =>
  combine(new Date(date.getFullYear(), date.getMonth(), date.getDate() + count), date);

/** The 31st becomes the last day of a shorter month. */
export function addMonths(date: Date, count: number): Date {
  const last = new Date(date.getFullYear(), date.getMonth() + count + 1, 0);
  return addDays(combine(last, date), Math.min(0, date.getDate() - last.getDate()));
}

export const add = (date: Date, count: number, unit: Unit): Date =>
  unit === 'day' ? addDays(date, count) : addMonths(date, unit === 'year' ? count * 12 : count);

export const monthsBetween = (from: Date, to: Date): number =>
  (to.getFullYear() - from.getFullYear()) * 12 + to.getMonth() - from.getMonth();

/** Whether `test` holds for each day of the month or the year that begins at `start`. */
export function everyDay(start: Date, unit: Unit, test: (day: Date) => boolean): boolean {
  for (let day = start; isSame(day, start, unit); day = addDays(day, 1)) if (!test(day)) return false;
  return true;
}

export const sequence = (length: number): number[] => Array.from({ length }, (_, index) => index);
