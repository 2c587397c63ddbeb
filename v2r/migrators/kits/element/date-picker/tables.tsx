// The grids of days, months and years.
import { component } from '@v2r/kit';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { addDays, everyDay, isSame, sequence, startOf, type Unit } from './dates';
import { shortMonthName, weekdayName } from './formats';
import type { PickerOptions } from './panel';

export interface TableProps {
  /** Any date of the month, year or decade to show. */
  shown: Date;
  value?: Date;
  defaults: (Date | undefined)[];
  /** The ends of a range, in either order. */
  range?: [Date, Date];
  options: PickerOptions;
  style?: CSSProperties;
  onPick(start: Date): void;
  onHover?(start: Date): void;
}

/** What every kind of cell shows and does. `start` is its first moment. */
function cellOf(start: Date, unit: Unit, { value, defaults, range, options, onPick, onHover }: TableProps) {
  const isDisabled = Boolean(options.disabledDate) && everyDay(start, unit, (day) => options.disabledDate!(day));
  const [first, last] = range?.map((end) => +startOf(end, unit)).sort((a, b) => a - b) ?? [];
  return {
    isDisabled,
    marks: {
      today: isSame(start, new Date(), unit),
      default: defaults.some((each) => isSame(start, each, unit)),
      current: isSame(start, value, unit),
      'in-range': +start >= first && +start <= last,
      'start-date': +start === first,
      'end-date': +start === last,
    },
    handlers: isDisabled ? {} : { onClick: () => onPick(start), onMouseMove: () => onHover?.(start) },
  };
}

const rows = (count: number, columns: number, cell: (index: number) => ReactNode, className?: string) =>
  sequence(count).map((row) => (
    <tr key={row} className={className}>
      {sequence(columns).map((column) => cell(row * columns + column))}
    </tr>
  ));

export const DateTable = component<TableProps>(function DateTable(props) {
  const { firstDayOfWeek = 7, cellClassName } = props.options;
  const month = startOf(props.shown, 'month');
  // Where weeks begin late, a month that begins with one has a whole row before it.
  const lead = (month.getDay() || 7) + (firstDayOfWeek > 3 ? 7 : 0) - firstDayOfWeek;
  const corner = addDays(month, lead < 0 ? -lead - 7 : -lead);

  function cell(index: number) {
    const day = addDays(corner, index);
    const { isDisabled, marks, handlers } = cellOf(day, 'day', props);
    const kind = isSame(day, month, 'month')
      ? [isDisabled ? !marks.today && 'normal' : 'available', marks]
      : day < month
        ? 'prev-month'
        : 'next-month';
    return (
      <td key={index} className={clsx(kind, isDisabled && 'disabled', cellClassName?.(day))} {...handlers}>
        <div>
          <span>{day.getDate()}</span>
        </div>
      </td>
    );
  }

  return (
    <table cellSpacing={0} cellPadding={0} className="el-date-table" style={props.style}>
      <tbody>
        <tr>
          {sequence(7).map((index) => (
            <th key={index}>{weekdayName((firstDayOfWeek + index) % 7)}</th>
          ))}
        </tr>
        {rows(6, 7, cell, 'el-date-table__row')}
      </tbody>
    </table>
  );
});

export const MonthTable = component<TableProps>(function MonthTable(props) {
  function cell(month: number) {
    const { isDisabled, marks, handlers } = cellOf(new Date(props.shown.getFullYear(), month), 'month', props);
    return (
      <td key={month} className={clsx(marks, isDisabled && 'disabled')} {...handlers}>
        <div>
          <a className="cell">{shortMonthName(month)}</a>
        </div>
      </td>
    );
  }

  return (
    <table className="el-month-table" style={props.style}>
      <tbody>{rows(3, 4, cell)}</tbody>
    </table>
  );
});

export const decadeOf = (date: Date): number => Math.floor(date.getFullYear() / 10) * 10;

export const YearTable = component<TableProps>(function YearTable(props) {
  function cell(index: number) {
    if (index > 9) return <td key={index} />;
    const year = decadeOf(props.shown) + index;
    const { isDisabled, marks, handlers } = cellOf(new Date(year, 0), 'year', props);
    return (
      <td key={index} className={clsx('available', marks, isDisabled && 'disabled')} {...handlers}>
        <a className="cell">{year}</a>
      </td>
    );
  }

  return (
    <table className="el-year-table" style={props.style}>
      <tbody>{rows(3, 4, cell)}</tbody>
    </table>
  );
});
