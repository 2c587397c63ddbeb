import { expect, test } from 'vitest';
import { addDays, addMonths, monthsBetween } from '../../../../v2r/migrators/kits/element/date-picker/dates';
import {
  datePart,
  formatDate,
  parseDate,
  readValue,
  timePart,
  writeValue,
} from '../../../../v2r/migrators/kits/element/date-picker/formats';
import { isAllowed, limitTime } from '../../../../v2r/migrators/kits/element/date-picker/times';
import { locale } from '../../../../v2r/migrators/kits/element/shared/config';
import { english } from '../../../../v2r/migrators/kits/element/locale/en';
import { seeded, seeds } from '../seeded';

locale.use(english);

// From 4 o'clock, so that no time falls in the gap of a change to summer time.
const anyDate = ({ below }) =>
  new Date(1975 + below(80), below(12), 1 + below(31), 4 + below(20), below(60), below(60));

const PATTERNS = [
  'yyyy-MM-dd HH:mm:ss',
  'yyyyMMddHHmmss',
  'd/M/yyyy h:m:s A',
  'yyyy年M月d日 H时m分s秒',
  'dd MMMM yyyy [at] HH.mm.ss',
  'timestamp',
];

test.each(PATTERNS)('a value that is written as %s is read back', (pattern) => {
  for (const seed of seeds(100)) {
    const date = anyDate(seeded(seed));
    expect(readValue(writeValue(date, pattern), pattern)).toEqual(date);
  }
});

test('a pattern that names a part twice still formats, and parses nothing', () => {
  expect(formatDate(new Date(2021, 2, 4, 5), 'yyyy-MM-dd HH:MM')).toBe('2021-03-04 05:03');
  expect(parseDate('2021-03-04 05:03', 'yyyy-MM-dd HH:MM')).toBeUndefined();
});

test.each([
  ['yyyy-MM-dd HH:mm:ss', 'yyyy-MM-dd', 'HH:mm:ss'],
  ['yyyy年MM月dd日 HH:mm', 'yyyy年MM月dd日', 'HH:mm'],
  ['d MMM yy hh:mm A', 'd MMM yy', 'hh:mm A'],
  ['yyyy/MM/dd', 'yyyy/MM/dd', 'HH:mm:ss'],
])('%s is split into its day and its time', (pattern, day, time) => {
  expect([datePart(pattern), timePart(pattern)]).toEqual([day, time]);
});

test('adding months keeps the day, or takes the last one of a shorter month', () => {
  for (const seed of seeds(300)) {
    const random = seeded(seed);
    const [date, count] = [anyDate(random), random.below(49) - 24];
    const moved = addMonths(date, count);
    expect(monthsBetween(date, moved)).toBe(count);
    expect(moved.getHours()).toBe(date.getHours());
    if (moved.getDate() !== date.getDate()) expect(addDays(moved, 1).getDate()).toBe(1);
  }
});

test('a limited time is allowed, and an allowed one is left alone', () => {
  const allowed = ['09:30:00 - 12:00:00', '14:00:00 - 18:30:00'];
  for (const seed of seeds(200)) {
    const date = anyDate(seeded(seed));
    const clock = formatDate(date, 'HH:mm:ss');
    const isInside = allowed.some((span) => clock >= span.slice(0, 8) && clock <= span.slice(-8));
    expect(isAllowed(limitTime(date, allowed), allowed)).toBe(true);
    expect(+limitTime(date, allowed) === +date).toBe(isInside);
  }
});
