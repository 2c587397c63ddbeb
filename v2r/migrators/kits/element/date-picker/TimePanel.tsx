import { component, nextTick, useChange, useFields, useMounted } from '@v2r/kit';
import clsx from 'clsx';
import { useImperativeHandle, useRef } from 'react';
import { sequence, withoutMilliseconds } from './dates';
import { word } from './formats';
import { type PanelProps, shownIf } from './panel';
import { TimeColumn } from './TimeColumn';
import { isAllowed, limitTime } from './times';

interface TimePanelProps extends PanelProps {
  /** The time to show while there is no value. The default is now. */
  fallback?: Date;
  onPick(value: Date | undefined, staysOpen?: boolean): void;
}

const COUNTS = [24, 60, 60];

const partsOf = (date: Date) => [date.getHours(), date.getMinutes(), date.getSeconds()];

function withParts(date: Date, [hours, minutes, seconds]: number[]): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate(), hours, minutes, seconds);
}

function labelOf(number: number, column: number, format: string): string {
  const half = column === 0 && /a/i.exec(format)?.[0];
  if (!half) return String(number).padStart(2, '0');
  const suffix = number < 12 ? 'am' : 'pm';
  return `${String(number % 12 || 12).padStart(2, '0')} ${half === 'A' ? suffix.toUpperCase() : suffix}`;
}

export const TimePanel = component<TimePanelProps>(function TimePanel(props) {
  const {
    isOpen,
    dates: [value],
    fallback,
    options,
    keys,
    onPick,
    onSelectText,
  } = props;
  const { selectableRange: allowed, format = props.format } = options;
  const starting = () => (value ? limitTime(value, allowed) : (fallback ?? new Date()));
  const [state, setState] = useFields({ date: starting(), hasChanged: false });
  const activeColumn = useRef(0);
  const valueOnOpen = useRef(value);
  const columnCount = format.includes('ss') ? 3 : 2;

  function activate(column: number) {
    activeColumn.current = column;
    onSelectText?.(column * 3, column * 3 + 2);
  }

  function change(column: number, number: number) {
    if (!isOpen) return;
    setState({ date: withParts(state.date, partsOf(state.date).with(column, number)) });
    if (isAllowed(state.date, allowed)) onPick(state.date, true);
  }

  function isItemAllowed(column: number, number: number): boolean {
    const fixed = [...partsOf(state.date).slice(0, column), number];
    const [from, to] = [0, 59].map((filler) => withParts(state.date, [...fixed, filler, filler]));
    return column === 2 || isAllowed(from, allowed, to);
  }

  function press(event: KeyboardEvent) {
    const column = activeColumn.current;
    const step = event.key === 'ArrowLeft' || event.key === 'ArrowUp' ? -1 : 1;
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    if (event.key === 'ArrowLeft' || event.key === 'ArrowRight')
      return activate((column + step + columnCount) % columnCount);
    const count = COUNTS[column];
    const following = sequence(count).map(
      (index) => (partsOf(state.date)[column] + step * (index + 1) + count) % count,
    );
    change(column, following.find((number) => isItemAllowed(column, number)) ?? following.at(-1)!);
    nextTick(() => activate(column));
  }

  function opened() {
    if (!isOpen) return;
    valueOnOpen.current = value;
    setState({ hasChanged: false });
    activate(0);
  }

  useImperativeHandle(keys, () => ({ press }));
  useMounted(opened);
  useChange(isOpen, opened);
  useChange(value && +value, () => setState({ date: starting(), hasChanged: true }));

  const hasSeconds = columnCount === 3 && 'has-seconds';
  return (
    <>
      <div className={clsx('el-time-panel__content', hasSeconds)}>
        <div className={clsx('el-time-spinner', hasSeconds)}>
          {COUNTS.map((count, column) => (
            <TimeColumn
              key={column}
              isOpen={isOpen}
              hasChanged={state.hasChanged}
              value={partsOf(state.date)[column]}
              items={sequence(count).map((number) => ({
                label: labelOf(number, column, format),
                isAllowed: isItemAllowed(column, number),
              }))}
              style={shownIf(column < columnCount)}
              onChange={(number) => change(column, number)}
              onActivate={() => activate(column)}
            />
          ))}
        </div>
      </div>
      <div className="el-time-panel__footer">
        <button type="button" className="el-time-panel__btn cancel" onClick={() => onPick(valueOnOpen.current)}>
          {word('cancel')}
        </button>
        <button
          type="button"
          className="el-time-panel__btn confirm"
          onClick={() => onPick(withoutMilliseconds(limitTime(state.date, allowed)))}
        >
          {word('confirm')}
        </button>
      </div>
    </>
  );
});
