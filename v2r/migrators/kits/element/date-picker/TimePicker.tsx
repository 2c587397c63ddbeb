import { component } from '@v2r/kit';
import { type DateLike, toDate } from './dates';
import { TimePanel } from './TimePanel';
import { type PickerProps, usePickerView } from './usePickerView';

export interface TimePickerProps extends PickerProps {
  /** The time that the panel shows while there is no value. */
  defaultValue?: DateLike;
}

export const TimePicker = component<TimePickerProps>(function TimePicker({ defaultValue, ...rest }) {
  return usePickerView(rest, {
    type: 'time',
    defaultFormat: 'HH:mm:ss',
    panelClass: 'el-time-panel',
    renderPanel: (panel) => <TimePanel {...panel} fallback={toDate(defaultValue)} />,
  });
});
