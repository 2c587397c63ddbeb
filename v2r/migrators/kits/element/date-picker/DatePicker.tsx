import { component } from '@v2r/kit';
import clsx from 'clsx';
import { DatePanel } from './DatePanel';
import { type DateLike, toDate } from './dates';
import { RangePanel } from './RangePanel';
import { type PickerProps, usePickerView } from './usePickerView';

export interface DatePickerProps extends PickerProps {
  type?: 'date' | 'datetime' | 'month' | 'year' | 'daterange' | 'datetimerange' | 'monthrange';
  /** Where the calendar opens while there is no value. */
  defaultValue?: DateLike | DateLike[];
  /** The time of day of a clicked date, such as `12:00:00`. A range takes a list of two. */
  defaultTime?: string | string[];
  unlinkPanels?: boolean;
}

const FORMATS = { year: 'yyyy', month: 'yyyy-MM', day: 'yyyy-MM-dd' };

export const DatePicker = component<DatePickerProps>(function DatePicker(props) {
  const { type = 'date', defaultValue, defaultTime, unlinkPanels, ...rest } = props;
  const isRange = type.endsWith('range');
  const hasTime = type.includes('time');
  const unit = type === 'year' ? 'year' : type.startsWith('month') ? 'month' : 'day';
  const calendar = {
    unit,
    hasTime,
    defaults: [defaultValue].flat().map(toDate),
    defaultTimes: [defaultTime].flat(),
  } as const;
  return usePickerView(rest, {
    type,
    defaultFormat: FORMATS[unit] + (hasTime ? ' HH:mm:ss' : ''),
    panelClass: clsx('el-picker-panel', isRange ? 'el-date-range-picker' : 'el-date-picker', {
      'has-sidebar': rest.pickerOptions?.shortcuts,
      'has-time': hasTime,
    }),
    renderPanel: (panel) =>
      isRange ? (
        <RangePanel {...panel} {...calendar} unlinked={unlinkPanels} />
      ) : (
        <DatePanel key={type} {...panel} {...calendar} />
      ),
  });
});
