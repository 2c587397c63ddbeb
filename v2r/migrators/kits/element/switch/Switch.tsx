import type { Loose } from '@v2r/helpers';
import { component, nextTick, useExpose, useLatest, useMounted, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type MouseEvent, useLayoutEffect, useRef } from 'react';
import { useDisabled, useValidation } from '../shared/field';

export interface SwitchProps {
  /** `activeValue` or `inactiveValue`. Anything else is replaced by `inactiveValue` at the start. */
  value?: Loose;
  activeValue?: boolean | string | number;
  inactiveValue?: boolean | string | number;
  activeText?: string;
  inactiveText?: string;
  activeIconClass?: string;
  inactiveIconClass?: string;
  activeColor?: string;
  inactiveColor?: string;
  width?: number;
  id?: string;
  name?: string;
  disabled?: boolean;
  validateEvent?: boolean;
  onInput?: (value: Loose) => void;
  onChange?: (value: Loose) => void;
}

interface SideProps {
  side: 'left' | 'right';
  isActive: boolean;
  icon?: string;
  label?: string;
}

function Side({ side, isActive, icon, label }: SideProps) {
  if (!icon && !label) return null;
  return (
    <span className={clsx('el-switch__label', `el-switch__label--${side}`, isActive && 'is-active')}>
      {icon ? <i className={icon} /> : <span aria-hidden={!isActive || undefined}>{label}</span>}
    </span>
  );
}

export const Switch = component<SwitchProps>(function Switch({
  value = false,
  activeValue = true,
  inactiveValue = false,
  activeText,
  inactiveText,
  activeIconClass,
  inactiveIconClass,
  activeColor,
  inactiveColor,
  width,
  id,
  name = '',
  disabled: ownDisabled,
  validateEvent,
  onInput,
  onChange,
  ...rest
}) {
  const input = useRef<HTMLInputElement>(null);
  const disabled = useDisabled(ownDisabled);
  const isOn = value === activeValue;
  const latest = useLatest(isOn);
  const color = isOn ? activeColor : inactiveColor;

  function showValue() {
    if (input.current) input.current.checked = latest.current;
  }

  function toggle() {
    if (disabled) return;
    const next = isOn ? inactiveValue : activeValue;
    onInput?.(next);
    onChange?.(next);
    nextTick(showValue);
  }

  function click(event: MouseEvent) {
    event.preventDefault();
    toggle();
  }

  useLayoutEffect(showValue, [isOn, latest]);
  useMounted(() => !isOn && value !== inactiveValue && onInput?.(inactiveValue));
  useValidation(isOn, validateEvent);
  useExpose({ focus: () => input.current?.focus() });

  return withAttrs(
    rest,
    <div
      role="switch"
      aria-checked={isOn || undefined}
      aria-disabled={disabled || undefined}
      className={clsx('el-switch', { 'is-disabled': disabled, 'is-checked': isOn })}
      onClick={click}
    >
      <input
        ref={input}
        type="checkbox"
        id={id}
        name={name}
        disabled={disabled}
        className="el-switch__input"
        onKeyDown={({ key }) => key === 'Enter' && toggle()}
      />
      <Side side="left" isActive={!isOn} icon={inactiveIconClass} label={inactiveText} />
      <span
        className="el-switch__core"
        style={{ width: `${width || 40}px`, borderColor: color, backgroundColor: color }}
      />
      <Side side="right" isActive={isOn} icon={activeIconClass} label={activeText} />
    </div>,
  );
});
