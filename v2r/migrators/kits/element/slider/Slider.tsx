import { css, type Loose } from '@v2r/helpers';
import { component, nextTick, useChange, useFields, useMounted, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type MouseEvent, type ReactNode, useRef } from 'react';
import { InputNumber } from '../input-number/InputNumber';
import type { Size } from '../shared/config';
import { useDisabled, useValidation } from '../shared/field';
import { decimalsOf } from '../shared/numbers';
import { Thumb } from './Thumb';

export interface SliderProps {
  /** A number, or two of them for a `range`. */
  value?: number | number[];
  min?: number;
  max?: number;
  step?: number;
  range?: boolean;
  disabled?: boolean;
  vertical?: boolean;
  /** The length of a vertical slider. */
  height?: string;
  /** The accessible name. */
  label?: string;
  showStops?: boolean;
  marks?: Record<number, string | { label: ReactNode; style?: object }>;
  showInput?: boolean;
  showInputControls?: boolean;
  inputSize?: Size;
  showTooltip?: boolean;
  formatTooltip?: (value: number) => unknown;
  tooltipClass?: string;
  onInput?: (value: Loose) => void;
  /** Called when a drag, a click or a key has moved it. */
  onChange?: (value: Loose) => void;
}

export const Slider = component<SliderProps>(function Slider({
  value = 0,
  min = 0,
  max = 100,
  step = 1,
  range,
  disabled: ownDisabled,
  vertical,
  height,
  label,
  showStops,
  marks,
  showInput,
  showInputControls = true,
  inputSize = 'small',
  showTooltip = true,
  formatTooltip,
  tooltipClass,
  onInput,
  onChange,
  ...rest
}) {
  const disabled = useDisabled(ownDisabled);
  const limited = (number: unknown) => (typeof number === 'number' && number >= min ? Math.min(number, max) : min);
  const given = () => (range ? (Array.isArray(value) ? value : [min, max]) : [value]).map(limited);
  const [state, setState] = useFields({ thumbs: given() });
  const isDragging = useRef(false);
  const sorted = () => state.thumbs.toSorted((a, b) => a - b);
  const current = () => (range ? sorted() : state.thumbs[0]);
  const percentOf = (number: number) => ((number - min) / (max - min)) * 100;
  const settle = () => nextTick(() => onChange?.(current()));

  function setThumb(index: number, number: number) {
    if (number === state.thumbs[index]) return;
    setState({ thumbs: state.thumbs.with(index, number) });
    onInput?.(current());
  }

  function move(index: number, percent: number) {
    const steps = Math.round((Math.max(0, Math.min(100, percent)) * (max - min)) / 100 / step);
    setThumb(index, limited(Number((min + steps * step).toFixed(Math.max(...[min, max, step].map(decimalsOf))))));
  }

  function click({ currentTarget, clientX, clientY }: MouseEvent) {
    if (disabled || isDragging.current) return;
    const { left, bottom } = currentTarget.getBoundingClientRect();
    const percent =
      100 * (vertical ? (bottom - clientY) / currentTarget.clientHeight : (clientX - left) / currentTarget.clientWidth);
    const [first, second = Infinity] = state.thumbs.map((number) => Math.abs(percentOf(number) - percent));
    move(first < second ? 0 : 1, percent);
    settle();
  }

  /** Thumbs may cross during a drag, and swap places after it. */
  function drag(isUnderWay: boolean) {
    isDragging.current = isUnderWay;
    if (!isUnderWay) setState({ thumbs: sorted() });
  }

  function accept() {
    if (isDragging.current) return;
    if (String(given()) !== String(sorted())) setState({ thumbs: given() });
    if (String(current()) !== String(value)) onInput?.(current());
  }

  useMounted(() => onInput?.(current()));
  useChange(`${value} ${min} ${max}`, accept);
  useValidation(String(value));

  const [start, length] = vertical ? ['bottom', 'height'] : ['left', 'width'];
  const at = (number: number) => ({ [start]: `${percentOf(number)}%` });
  const [low, high] = range ? sorted() : [min, state.thumbs[0]];
  const stopCount = showStops && step > 0 ? Math.ceil((max - min) / step) - 1 : 0;
  const stops = Array.from({ length: stopCount }, (_, index) => min + (index + 1) * step);
  const shownMarks = Object.entries(marks ?? {})
    .map(([point, mark]) => ({ point: Number(point), ...(typeof mark === 'string' ? { label: mark } : mark) }))
    .filter(({ point }) => point >= min && point <= max)
    .sort((a, b) => a.point - b.point);

  return withAttrs(
    rest,
    <div
      role="slider"
      aria-label={label || `slider between ${min} and ${max}`}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuetext={sorted().join('-')}
      aria-orientation={vertical ? 'vertical' : 'horizontal'}
      aria-disabled={disabled || undefined}
      className={clsx('el-slider', { 'is-vertical': vertical, 'el-slider--with-input': showInput })}
    >
      {showInput && !range && (
        <InputNumber
          {...{ min, max, step, disabled }}
          value={state.thumbs[0]}
          controls={showInputControls}
          size={inputSize}
          className="el-slider__input"
          onInput={(number) => setThumb(0, limited(number))}
          onChange={settle}
        />
      )}
      <div
        className={clsx('el-slider__runway', { 'show-input': showInput, disabled })}
        style={vertical ? { height } : undefined}
        onClick={click}
      >
        <div className="el-slider__bar" style={{ ...at(low), [length]: `${(100 * (high - low)) / (max - min)}%` }} />
        {state.thumbs.map((number, index) => (
          <Thumb
            key={index}
            {...{ showTooltip, tooltipClass, vertical, disabled }}
            percent={percentOf(number)}
            stepPercent={percentOf(min + step)}
            label={formatTooltip?.(number) || number}
            onMove={(percent) => move(index, percent)}
            onDrag={drag}
            onSettle={settle}
          />
        ))}
        {stops
          .filter((stop) => stop < low || stop > high)
          .map((stop) => (
            <div key={stop} className="el-slider__stop" style={at(stop)} />
          ))}
        {shownMarks.length > 0 && (
          <>
            <div>
              {shownMarks.map(({ point }) => (
                <div key={point} className="el-slider__stop el-slider__marks-stop" style={at(point)} />
              ))}
            </div>
            <div className="el-slider__marks">
              {shownMarks.map(({ point, label, style }) => (
                <div key={point} className="el-slider__marks-text" style={css(style, at(point))}>
                  {label}
                </div>
              ))}
            </div>
          </>
        )}
      </div>
    </div>,
  );
});
