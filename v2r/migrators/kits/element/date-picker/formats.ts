// Dates as text, in Element's patterns: `yyyy-MM-dd HH:mm:ss`, or `timestamp`.
import { format, type I18nSettingsOptional, parse } from 'fecha';
import { t } from '../shared/config';
import { sequence, toDate } from './dates';

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

export const word = (key: string): string => t(`el.datepicker.${key}`);
export const weekdayName = (day: number): string => word(`weeks.${WEEKDAYS[day]}`);
export const monthName = (month: number): string => word(`month${month + 1}`);
export const shortMonthName = (month: number): string => word(`months.${MONTHS[month]}`);
export const yearName = (year: number): string => `${year} ${word('year')}`;

function names(): I18nSettingsOptional {
  const dayNames = sequence(7).map(weekdayName);
  const [monthNames, monthNamesShort] = [sequence(12).map(monthName), sequence(12).map(shortMonthName)];
  return { dayNames, dayNamesShort: dayNames, monthNames, monthNamesShort } as I18nSettingsOptional;
}

const SPELLINGS: Record<string, string> = { yyyy: 'YYYY', yy: 'YY', dd: 'DD', d: 'D', DD: 'dd', D: 'd' };
const TOKEN = /\[.*?\]|yyyy|yy|Y+|Do|d{1,4}|DD?/g;

/** The same pattern as fecha spells it. `Y` means nothing to Element. */
const respell = (pattern: string): string =>
  pattern.replace(TOKEN, (token) => SPELLINGS[token] ?? (token[0] === 'Y' ? `[${token}]` : token));

export const formatDate = (date: Date | undefined, pattern: string): string =>
  date ? format(date, respell(pattern), names()) : '';

/** Leading zeros may be left out. */
export function parseDate(text: string, pattern: string): Date | undefined {
  let lenient = respell(pattern).replace(/\[.*?\]|([MDHhms])\1+/g, (token, letter) =>
    letter && token.length === 2 ? letter : token,
  );
  if (!/a/i.test(pattern)) lenient = lenient.replace('h', 'H');
  try {
    return parse(text, lenient, names()) ?? undefined;
  } catch {
    return undefined; // The pattern names a part twice.
  }
}

/** One date of a picker's `value`. */
export function readValue(value: unknown, valueFormat?: string): Date | undefined {
  if (valueFormat === 'timestamp') return toDate(Number(value));
  return (valueFormat && typeof value === 'string' && parseDate(value, valueFormat)) || toDate(value);
}

export function writeValue(date: Date, valueFormat?: string): Date | string | number {
  if (!valueFormat) return date;
  return valueFormat === 'timestamp' ? +date : formatDate(date, valueFormat);
}

/** The two halves of a pattern for a date with a time. */
export const datePart = (pattern: string): string =>
  pattern.replace(/\W?(H+|h+|m+|s+|ZZ|[aA])/g, '').trim() || 'yyyy-MM-dd';
export const timePart = (pattern: string): string =>
  pattern.replace(/\W?(Do|D+|d+|M+|y+)[年月日]?/g, '').trim() || 'HH:mm:ss';
