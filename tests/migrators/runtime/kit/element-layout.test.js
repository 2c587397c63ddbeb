import { expect, test } from 'vitest';
import { place } from '../../../../v2r/migrators/kits/element/shared/placement';
import { shareOut } from '../../../../v2r/migrators/kits/element/table/Layout';
import { sortRows } from '../../../../v2r/migrators/kits/element/table/sorting';
import { seeded, seeds } from '../seeded';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const overlap = (a, b) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

test('a popup with room on one side stays in the window and off its anchor', () => {
  const bounds = { left: 0, top: 0, width: 1000, height: 700 };
  for (const seed of seeds(500)) {
    const { below, pick } = seeded(seed);
    const anchor = { left: below(900), top: below(650), width: 20 + below(80), height: 20 + below(30) };
    const size = { width: 30 + below(300), height: 30 + below(250) };
    const placement = pick(['top', 'bottom', 'left', 'right']) + pick(['', '-start', '-end']);
    const { left, top } = place({ placement, anchor, size, bounds, offset: 0 });
    const isInside = left >= 0 && top >= 0 && left + size.width <= 1000 && top + size.height <= 700;
    expect([isInside, overlap({ left, top, ...size }, anchor)], `seed ${seed}`).toEqual([true, false]);
  }
});

test('columns fill the table in whole pixels, keeping their widths and their minimums', () => {
  for (const seed of seeds(500)) {
    const { below, chance, times } = seeded(seed);
    const columns = [
      { minWidth: 80 },
      ...times(6, () => ({ width: chance(0.5) ? 40 + below(200) : undefined, minWidth: 30 + below(200) })),
    ];
    const room = below(1500);
    const least = columns.map(({ width, minWidth }) => width ?? minWidth);
    const widths = shareOut(columns, room);
    const isKept = (each, index) => (columns[index].width ? each === least[index] : each >= least[index]);
    expect(sum(widths), `seed ${seed}`).toBe(Math.max(room, sum(least)));
    expect(widths.every(Number.isInteger) && widths.every(isKept), `seed ${seed}`).toBe(true);
  }
});

test('rows sort by a path, equal ones keep their order, and descending is the reverse', () => {
  for (const seed of seeds(200)) {
    const { below, times } = seeded(seed);
    const rows = times(12, (id) => ({ id, scores: [below(4)] }));
    const sorted = (order) => sortRows(rows, { order, property: 'scores[0]', props: {} });
    const expected = [0, 1, 2, 3].flatMap((score) => rows.filter(({ scores }) => scores[0] === score));
    expect(sorted('ascending'), `seed ${seed}`).toEqual(expected);
    expect(sorted('descending'), `seed ${seed}`).toEqual(expected.toReversed());
  }
});
