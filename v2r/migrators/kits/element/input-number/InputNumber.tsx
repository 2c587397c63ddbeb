import { component, useChange, useExpose, useFields, useMounted, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useRef } from 'react';
import { Input, type InputHandle } from '../input/Input';
import type { Size } from '../shared/config';
import { useDisabled, useSize } from '../shared/field';
import { decimalsOf } from '../shared/numbers';
import { StepButton } from './StepButton';

export interface InputNumberProps {
  /** Undefined leaves the field empty. Anything else is made a number within the limits, through `onInput`. */
  value?: number | string | null;
  min?: number;
  max?: number;
  step?: number;
  /** Allows only multiples of `step`. */
  stepStrictly?: boolean;
  /** The number of decimals. */
  precision?: number;
  controls?: boolean;
  controlsPosition?: 'right' | '';
  size?: Size;
  disabled?: boolean;
  name?: string;
  label?: string;
  placeholder?: string;
  onInput?: (value: number | undefined) => void;
  onChange?: (value: number | undefined, previous: number | undefined) => void;
  onFocus?: (event: FocusEvent) => void;
  onBlur?: (event: FocusEvent) => void;
}

const round = (value: number, decimals: number): number => Math.round(value * 10 ** decimals) / 10 ** decimals;

export const InputNumber = component<InputNumberProps>(function InputNumber({
  value,
  min = -Infinity,
  max = Infinity,
  step = 1,
  stepStrictly,
  precision,
  controls = true,
  controlsPosition,
  size: ownSize,
  disabled: ownDisabled,
  name,
  label,
  placeholder,
  onInput,
  onChange,
  onFocus,
  onBlur,
  ...rest
}) {
  const size = useSize(ownSize);
  const disabled = useDisabled(ownDisabled);
  const input = useRef<InputHandle>(null);
  const isUsable = value === undefined || !Number.isNaN(Number(value));
  const given = () => (value === undefined ? value : limited(snapped(Number(value))));
  const [state, setState] = useFields({ number: isUsable ? given() : 0, typed: null as string | null });

  function snapped(number: number): number {
    return stepStrictly ? round(Math.round(number / step) * step, decimalsOf(step)) : number;
  }

  function limited(number: number): number {
    const rounded = precision === undefined ? number : round(number, precision);
    return Math.max(min, Math.min(max, rounded));
  }

  function accept() {
    if (!isUsable) return;
    setState({ number: given(), typed: null });
    onInput?.(state.number);
  }

  function commit(wanted: number | undefined) {
    const [next, previous] = [wanted === undefined ? wanted : limited(wanted), state.number];
    if (next === previous) return;
    setState({ typed: null });
    onInput?.(next);
    onChange?.(next, previous);
    setState({ number: next });
  }

  function commitTyped(typed: string) {
    if (typed === '') commit(undefined);
    else if (!Number.isNaN(Number(typed))) commit(Number(typed));
    setState({ typed: null });
  }

  const stepped = (sign: number) =>
    round(Number(value || 0) + sign * step, precision ?? Math.max(decimalsOf(value), decimalsOf(step)));
  const isBlocked = (sign: number) => value !== undefined && (sign > 0 ? stepped(sign) > max : stepped(sign) < min);
  const move = (sign: number) => disabled || isBlocked(sign) || commit(stepped(sign));

  function keydown(event: KeyboardEvent) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    move(event.key === 'ArrowUp' ? 1 : -1);
  }

  useMounted(accept);
  useChange(value, accept);
  useExpose({ focus: () => input.current?.focus(), select: () => input.current?.select() });

  const number = state.number === undefined ? undefined : snapped(state.number);
  const isRight = controls && controlsPosition === 'right';
  return withAttrs(
    rest,
    <div
      className={clsx('el-input-number', size && `el-input-number--${size}`, {
        'is-disabled': disabled,
        'is-without-controls': !controls,
        'is-controls-right': isRight,
      })}
      onDragStart={(event) => event.preventDefault()}
    >
      {controls && (
        <>
          <StepButton
            kind="decrease"
            icon={isRight ? 'arrow-down' : 'minus'}
            disabled={isBlocked(-1)}
            onStep={() => move(-1)}
          />
          <StepButton
            kind="increase"
            icon={isRight ? 'arrow-up' : 'plus'}
            disabled={isBlocked(1)}
            onStep={() => move(1)}
          />
        </>
      )}
      <Input
        ref={input}
        value={state.typed ?? (precision === undefined ? number : number?.toFixed(precision))}
        {...{ size, disabled, name, label, placeholder, min, max, onFocus, onBlur }}
        role="spinbutton"
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={String(state.number)}
        aria-disabled={String(disabled)}
        nativeOn={{ keydown }}
        onInput={(typed) => setState({ typed })}
        onChange={commitTyped}
      />
    </div>,
  );
});
