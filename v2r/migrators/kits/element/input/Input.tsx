import { listen, type Props, renderSlot } from '@v2r/helpers';
import {
  component,
  isFilled,
  type Slot,
  splitAttrs,
  useChange,
  useExpose,
  useFields,
  useMounted,
  useUpdated,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { type CSSProperties, useContext, useRef } from 'react';
import type { Size } from '../shared/config';
import { FieldContext, useDisabled, useSize } from '../shared/field';
import { since } from '../shared/version';
import { type Autosize, textareaHeights } from './autosize';
import { type TextControlProps, useTextControl } from './useTextControl';

/** Any other attribute, such as `placeholder`, `maxlength` or `rows`, goes to the native control. */
export interface InputProps extends TextControlProps {
  /** `textarea`, or the type of an <input>. */
  type?: string;
  size?: Size;
  disabled?: boolean;
  readonly?: boolean;
  autocomplete?: string;
  /** The older spelling of `autocomplete`. */
  autoComplete?: string;
  /** The accessible name. */
  label?: string;
  clearable?: boolean;
  showPassword?: boolean;
  showWordLimit?: boolean;
  prefixIcon?: string;
  suffixIcon?: string;
  autosize?: Autosize;
  resize?: CSSProperties['resize'];
  /** For the native control, where `style` is for the box around it. */
  inputStyle?: CSSProperties;
  onClear?: () => void;
  prefixSlot?: Slot;
  suffixSlot?: Slot;
  prependSlot?: Slot;
  appendSlot?: Slot;
}

export interface InputHandle {
  $el: HTMLElement;
  focus(): void;
  blur(): void;
  select(): void;
  /** The native control. */
  getInput(): HTMLInputElement;
}

const STATUS_ICONS = { validating: 'el-icon-loading', success: 'el-icon-circle-check', error: 'el-icon-circle-close' };

const shifted = (by: number) => (by ? { transform: `translateX(${by}px)` } : undefined);

export const Input = component<InputProps>(function Input({
  value,
  validateEvent,
  onInput,
  onChange,
  onFocus,
  onBlur,
  onClear,
  type = 'text',
  size: ownSize,
  disabled: ownDisabled,
  readonly,
  autocomplete = 'off',
  autoComplete,
  label,
  clearable,
  showPassword,
  showWordLimit,
  prefixIcon,
  suffixIcon,
  autosize,
  resize,
  inputStyle,
  prefixSlot,
  suffixSlot,
  prependSlot,
  appendSlot,
  ...rest
}) {
  const [attributes, rootProps] = splitAttrs(rest);
  const size = useSize(ownSize);
  const disabled = useDisabled(ownDisabled);
  const field = useContext(FieldContext);
  const control = useTextControl({ value, validateEvent, onInput, onChange, onFocus, onBlur });
  const [state, setState] = useFields({ isHovered: false, isRevealed: false, heights: {}, before: 0, after: 0 });
  const prepended = useRef<HTMLDivElement>(null);
  const appended = useRef<HTMLDivElement>(null);

  const isTextarea = type === 'textarea';
  const isEditable = !disabled && !readonly;
  const { content } = control;
  const limit = attributes.maxLength;
  const showsCount = Boolean(showWordLimit && limit) && isEditable && !showPassword && (isTextarea || type === 'text');
  const showsClear = clearable && isEditable && content !== '' && (control.state.isFocused || state.isHovered);
  const showsReveal = showPassword && isEditable && (content !== '' || control.state.isFocused);
  const hasPrefix = isFilled(prefixSlot) || Boolean(prefixIcon);
  const hasSuffix = isFilled(suffixSlot) || Boolean(suffixIcon);
  const hasStatus = Boolean(field?.state && field.hasStatusIcon);

  function resizeTextarea() {
    if (isTextarea && control.element.current)
      setState({ heights: textareaHeights(control.element.current, autosize) });
  }

  /** The icons are placed from the edges of the whole group, so they must step over its add-ons. */
  function placeIcons() {
    setState({ before: prepended.current?.offsetWidth ?? 0 });
    setState({ after: appended.current?.offsetWidth ?? 0 });
  }

  function clear() {
    onInput?.('');
    onChange?.('');
    onClear?.();
  }

  function reveal() {
    setState({ isRevealed: !state.isRevealed });
    control.element.current?.focus();
  }

  useMounted(resizeTextarea);
  useChange(value, resizeTextarea);
  useChange(type, resizeTextarea);
  useMounted(placeIcons);
  useUpdated(placeIcons);
  useExpose({
    value,
    clear,
    resizeTextarea,
    focus: () => control.element.current?.focus(),
    blur: () => control.element.current?.blur(),
    select: () => control.element.current?.select(),
    getInput: () => control.element.current,
    get $refs() {
      return { [isTextarea ? 'textarea' : 'input']: control.element.current };
    },
  });

  const native: Props = {
    ...attributes,
    ref: control.ref,
    disabled,
    readOnly: readonly,
    autoComplete: autoComplete || autocomplete,
    'aria-label': label ?? attributes['aria-label'],
  };
  const count = `${content.length}/${limit}`;

  const suffix = (hasSuffix || showsClear || showPassword || showsCount || hasStatus) && (
    <span className="el-input__suffix" style={shifted(-state.after)}>
      <span className="el-input__suffix-inner">
        {renderSlot(suffixSlot)}
        {suffixIcon && <i className={clsx('el-input__icon', suffixIcon)} />}
        {showsClear && (
          <i
            className="el-input__icon el-icon-circle-close el-input__clear"
            onMouseDown={(event) => event.preventDefault()}
            onClick={clear}
          />
        )}
        {showsReveal && <i className="el-input__icon el-icon-view el-input__clear" onClick={reveal} />}
        {showsCount && (
          <span className="el-input__count">
            <span className="el-input__count-inner">{count}</span>
          </span>
        )}
      </span>
      {field?.state && <i className={clsx('el-input__icon el-input__validateIcon', STATUS_ICONS[field.state])} />}
    </span>
  );

  return withAttrs(
    rootProps,
    <div
      ref={listen({
        mouseenter: () => setState({ isHovered: true }),
        mouseleave: () => setState({ isHovered: false }),
      })}
      className={clsx(isTextarea ? 'el-textarea' : 'el-input', size && `el-input--${size}`, {
        'is-disabled': disabled,
        'is-exceed': showsCount && content.length > limit,
        'el-input-group': isFilled(prependSlot) || isFilled(appendSlot),
        'el-input-group--append': isFilled(appendSlot),
        'el-input-group--prepend': isFilled(prependSlot),
        'el-input--prefix': hasPrefix,
        'el-input--suffix': hasSuffix || (clearable && since('2.4.0')) || showPassword,
      })}
    >
      {isTextarea ? (
        <>
          <textarea {...native} className="el-textarea__inner" style={{ resize, ...state.heights, ...inputStyle }} />
          {showsCount && <span className="el-input__count">{count}</span>}
        </>
      ) : (
        <>
          {isFilled(prependSlot) && (
            <div ref={prepended} className="el-input-group__prepend">
              {renderSlot(prependSlot)}
            </div>
          )}
          <input
            {...native}
            type={showPassword ? (state.isRevealed ? 'text' : 'password') : type}
            className="el-input__inner"
            style={inputStyle}
          />
          {hasPrefix && (
            <span className="el-input__prefix" style={shifted(state.before)}>
              {renderSlot(prefixSlot)}
              {prefixIcon && <i className={clsx('el-input__icon', prefixIcon)} />}
            </span>
          )}
          {suffix}
          {isFilled(appendSlot) && (
            <div ref={appended} className="el-input-group__append">
              {renderSlot(appendSlot)}
            </div>
          )}
        </>
      )}
    </div>,
  );
});
