import { component, useChange, useFields } from '@v2r/kit';
import clsx from 'clsx';
import type { CalendarProps } from './DatePanel';
import { addMonths, atTime, combine, isSame, monthsBetween } from './dates';
import { datePart, formatDate, monthName, timePart, word, yearName } from './formats';
import { Body, Editor, Footer, PageButton, TimeEditor } from './parts';
import { DateTable, MonthTable } from './tables';

interface RangePanelProps extends CalendarProps {
  /** Lets each of the two calendars turn its own pages. */
  unlinked?: boolean;
}

type End = 'start' | 'end';

export const RangePanel = component<RangePanelProps>(function RangePanel(props) {
  const { isOpen, dates, unit, hasTime, unlinked, format, options, defaults, defaultTimes, onPick } = props;
  const pageUnit = unit === 'month' ? 'year' : 'month';
  const monthsInPage = unit === 'month' ? 12 : 1;

  function pagesForValue(): Date[] {
    const [first = new Date(), last] = dates[0] ? dates : defaults;
    return [first, unlinked && last && !isSame(first, last, pageUnit) ? last : addMonths(first, monthsInPage)];
  }

  const fromValue = () => ({
    start: dates[0],
    end: dates[1],
    isChoosing: false,
    hovered: undefined as Date | undefined,
  });
  const [state, setState] = useFields({ ...fromValue(), pages: pagesForValue() });
  const { start, end, isChoosing, pages } = state;

  function confirm() {
    if (state.start && state.end && state.start <= state.end) onPick([state.start, state.end]);
  }

  function pick(day: Date) {
    const [first, last] = !isChoosing || !start ? [day] : day < start ? [day, start] : [start, day];
    const minDate = atTime(first, defaultTimes[0]);
    const maxDate = last ? atTime(last, defaultTimes[1]) : null;
    options.onPick?.({ minDate, maxDate });
    setState({ start: minDate, end: maxDate ?? undefined, isChoosing: !maxDate, hovered: undefined });
    if (!hasTime) confirm();
  }

  /** The other end gives way where the two would cross. */
  function moveEnd(which: End, date: Date) {
    const other = which === 'start' ? 'end' : 'start';
    setState({ [which]: date });
    if (!state[other] || state.start! > state.end!) setState({ [other]: date });
  }

  function turn(side: number, months: number) {
    const left = addMonths(pages[0], months);
    setState({
      pages: unlinked ? pages.with(side, addMonths(pages[side], months)) : [left, addMonths(left, monthsInPage)],
    });
  }

  useChange(isOpen, () => isOpen && setState(fromValue()));
  useChange(dates.map(Number).join(), () => setState(fromValue(), { pages: pagesForValue() }));

  function renderEditors(which: End) {
    const value = state[which] ?? start;
    const shared = {
      value,
      className: 'el-date-range-picker__editor',
      disabled: isChoosing,
      readonly: which === 'end' && !start,
    };
    const isAfterStart = which === 'end' && isSame(start, end, 'day');
    return (
      <span className={clsx('el-date-range-picker__editors-wrap', which === 'end' && 'is-right')}>
        <span className="el-date-range-picker__time-picker-wrap">
          <Editor
            {...shared}
            format={datePart(format)}
            placeholder={word(`${which}Date`)}
            onEnter={(day) => options.disabledDate?.(day) || moveEnd(which, combine(day, value ?? new Date()))}
          />
        </span>
        <TimeEditor
          {...shared}
          wrapClass="el-date-range-picker__time-picker-wrap"
          format={timePart(format)}
          placeholder={word(`${which}Time`)}
          allowed={isAfterStart ? `${formatDate(start, 'HH:mm:ss')} - 23:59:59` : undefined}
          onEnter={(time) => time && moveEnd(which, combine(value ?? new Date(), time))}
        />
      </span>
    );
  }

  function renderPage(page: Date, side: number) {
    const Table = unit === 'month' ? MonthTable : DateTable;
    const gap = monthsBetween(pages[0], pages[1]);
    const room = unit === 'month' ? (pages[1].getFullYear() - pages[0].getFullYear() - 1) * 12 : gap - 1;
    const isOutward = (months: number) => months < 0 === (side === 0);
    const steps = (unit === 'month' ? [-12, 12] : [-12, -1, 12, 1]).filter((months) => unlinked || isOutward(months));
    const year = yearName(page.getFullYear());
    return (
      <div
        key={side}
        className={clsx('el-picker-panel__content el-date-range-picker__content', side ? 'is-right' : 'is-left')}
      >
        <div className="el-date-range-picker__header">
          {steps.map((months) => (
            <PageButton
              key={months}
              months={months}
              disabled={!isOutward(months) && Math.abs(months) > room}
              onClick={() => turn(side, months)}
            />
          ))}
          <div>{unit === 'month' ? year : `${year} ${monthName(page.getMonth())}`}</div>
        </div>
        <Table
          shown={page}
          defaults={defaults}
          range={start && [start, end ?? state.hovered ?? start]}
          options={options}
          onPick={pick}
          onHover={(day) => isChoosing && !isSame(day, state.hovered, 'day') && setState({ hovered: day })}
        />
      </div>
    );
  }

  return (
    <>
      <Body options={options} onPick={onPick}>
        {hasTime && (
          <div className="el-date-range-picker__time-header">
            {renderEditors('start')}
            <span className="el-icon-arrow-right" />
            {renderEditors('end')}
          </div>
        )}
        {pages.map(renderPage)}
      </Body>
      {hasTime && (
        <Footer action={word('clear')} canConfirm={Boolean(end)} onAction={() => onPick(null)} onConfirm={confirm} />
      )}
    </>
  );
});
