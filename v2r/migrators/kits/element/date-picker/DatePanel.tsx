import { component, useChange, useFields } from '@v2r/kit';
import clsx from 'clsx';
import { useImperativeHandle } from 'react';
import { consume } from '../shared/consume';
import { since } from '../shared/version';
import { add, addMonths, atTime, combine, monthsBetween, startOf, type Unit, withoutMilliseconds } from './dates';
import { datePart, monthName, timePart, word, yearName } from './formats';
import { type PanelProps, shownIf } from './panel';
import { Body, Editor, Footer, PageButton, TimeEditor } from './parts';
import { DateTable, decadeOf, MonthTable, YearTable } from './tables';
import { earliestTime, isAllowed } from './times';

export interface CalendarProps extends PanelProps {
  /** What is chosen. */
  unit: Unit;
  hasTime: boolean;
  /** Where the calendar opens while there is no value. */
  defaults: (Date | undefined)[];
  /** The time of day for each date that is clicked. */
  defaultTimes: (string | undefined)[];
}

const PAGES = { prevYear: -12, prevMonth: -1, nextYear: 12, nextMonth: 1 };

export const DatePanel = component<CalendarProps>(function DatePanel(props) {
  const { isOpen, unit, hasTime, format, options, defaults, keys, onPick } = props;
  const {
    dates: [value],
    defaultTimes: [defaultTime],
  } = props;
  const { disabledDate, selectableRange: allowed } = options;
  const starting = () => value ?? defaults[0] ?? new Date();
  const [state, setState] = useFields({ date: starting(), view: unit });
  const { date, view } = state;
  const valueOrDefault = () => value ?? atTime(starting(), defaultTime);

  function pick(picked: Date, staysOpen = false) {
    setState({ date: picked });
    setState({ view: unit });
    onPick(hasTime ? withoutMilliseconds(picked) : startOf(picked, 'day'), staysOpen);
  }

  function pickDay(day: Date) {
    const picked = value ? combine(day, value) : atTime(day, defaultTime);
    pick(isAllowed(picked, allowed) ? picked : earliestTime(picked, allowed), hasTime);
  }

  function pickMonth(month: Date) {
    if (unit === 'month') return pick(month);
    setState({ date: addMonths(date, monthsBetween(date, month)), view: 'day' });
  }

  function pickYear(year: Date) {
    if (unit === 'year') return pick(year);
    setState({ date: add(date, year.getFullYear() - date.getFullYear(), 'year'), view: 'month' });
  }

  function pickNow() {
    const now = new Date();
    if (!disabledDate?.(now) && isAllowed(now, allowed)) pick(now);
  }

  function enterTime(time: Date | undefined) {
    if (!time) onPick(undefined, true);
    else if (isAllowed(time, allowed)) pick(combine(value ?? date, time), true);
  }

  function press(event: KeyboardEvent) {
    const row = unit === 'day' ? 7 : 4;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (!step) return;
    consume(event);
    // Disabled dates are passed over, for up to a year.
    for (let next = add(date, step, unit); ; next = add(next, step, unit)) {
      if (!disabledDate?.(next)) {
        setState({ date: next });
        return onPick(next, true);
      }
      if (Math.abs(monthsBetween(date, next)) > 12) return;
    }
  }

  useImperativeHandle(keys, () => ({ press }));
  useChange(isOpen, () => setState({ view: unit }));
  useChange(value && +value, () => setState({ date: starting() }));
  useChange(defaults[0] && +defaults[0], () => setState({ date: starting() }));

  const pageButton = (name: keyof typeof PAGES) => (
    <PageButton
      months={PAGES[name]}
      aria-label={word(name)}
      className={`el-date-picker__${PAGES[name] < 0 ? 'prev' : 'next'}-btn`}
      style={shownIf(view === 'day' || name.endsWith('Year'))}
      onClick={() => setState({ date: addMonths(date, PAGES[name] * (view === 'year' ? 10 : 1)) })}
    />
  );
  const decade = `${yearName(decadeOf(date)).trim()} - ${yearName(decadeOf(date) + 9).trim()}`;
  const table = { shown: date, value, defaults, options };
  return (
    <>
      <Body options={options} onPick={onPick}>
        {hasTime && (
          <div className="el-date-picker__time-header">
            <span className="el-date-picker__editor-wrap">
              <Editor
                value={value ?? defaults[0]}
                format={datePart(format)}
                placeholder={word('selectDate')}
                onEnter={(day) => disabledDate?.(day) || pick(combine(day, date), true)}
              />
            </span>
            <TimeEditor
              wrapClass="el-date-picker__editor-wrap"
              value={value ?? defaults[0]}
              fallback={date}
              allowed={allowed}
              format={timePart(format)}
              placeholder={word('selectTime')}
              onEnter={enterTime}
            />
          </div>
        )}
        <div className={clsx('el-date-picker__header', view !== 'day' && 'el-date-picker__header--bordered')}>
          {pageButton('prevYear')}
          {pageButton('prevMonth')}
          <span role="button" className="el-date-picker__header-label" onClick={() => setState({ view: 'year' })}>
            {view === 'year' ? decade : yearName(date.getFullYear())}
          </span>
          <span
            role="button"
            className="el-date-picker__header-label"
            style={shownIf(view === 'day')}
            onClick={() => setState({ view: 'month' })}
          >
            {monthName(date.getMonth())}
          </span>
          {pageButton('nextYear')}
          {pageButton('nextMonth')}
        </div>
        <div className="el-picker-panel__content">
          <DateTable {...table} style={shownIf(view === 'day')} onPick={pickDay} />
          <YearTable {...table} style={shownIf(view === 'year')} onPick={pickYear} />
          <MonthTable {...table} style={shownIf(view === 'month')} onPick={pickMonth} />
        </div>
      </Body>
      <Footer
        action={word('now')}
        isShown={hasTime && (view === 'day' || since('2.15.10'))}
        onAction={pickNow}
        onConfirm={() => pick(valueOrDefault())}
      />
    </>
  );
});
