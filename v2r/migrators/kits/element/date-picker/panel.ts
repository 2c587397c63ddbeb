// What a picker and its panel have to do with each other.
import type { Ref } from 'react';
import type { DateLike } from './dates';
import type { SelectableRange } from './times';

export type Picked = DateLike | DateLike[] | null | undefined;

export interface Shortcut {
  text: string;
  /** Chooses with `picker.$emit('pick', date)`. */
  onClick?(picker: { $emit(event: 'pick', value: Picked): void }): void;
}

export interface PickerOptions {
  shortcuts?: Shortcut[];
  disabledDate?(date: Date): boolean;
  cellClassName?(date: Date): string;
  /** From 1 for Monday to 7 for Sunday. */
  firstDayOfWeek?: number;
  /** Called for each end of a range as it is clicked. */
  onPick?(range: { minDate: Date; maxDate: Date | null }): void;
  selectableRange?: SelectableRange;
  /** The columns of a time picker. */
  format?: string;
}

export interface PanelKeys {
  press(event: KeyboardEvent): void;
}

export interface PanelProps {
  isOpen: boolean;
  /** The picker's value: no date, one, or the two ends of a range. */
  dates: (Date | undefined)[];
  format: string;
  options: PickerOptions;
  /** For the keys that are pressed in the picker's field. */
  keys?: Ref<PanelKeys>;
  onPick(value: Picked, staysOpen?: boolean): void;
  /** Selects part of the field's text. */
  onSelectText?(start: number, end: number): void;
}

export const shownIf = (isShown: unknown) => (isShown ? undefined : { display: 'none' });
