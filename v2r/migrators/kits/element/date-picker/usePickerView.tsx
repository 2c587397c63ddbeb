// The field of a date or time picker, and the popup that holds its panel.
import { domProps, listen, mergeRefs, type Props, renderSlot, withNativeEvent } from '@v2r/helpers';
import { type Common, type Slot, useFields, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type MouseEvent, type ReactNode, useRef } from 'react';
import { Input } from '../input/Input';
import type { Size } from '../shared/config';
import { FieldContext, useDisabled, useSize } from '../shared/field';
import { Popper } from '../shared/Popper';
import { useClickOutside } from '../shared/useClickOutside';
import { useListeners } from '../shared/useListeners';
import type { PanelProps } from './panel';
import { type PickerBehaviour, usePicker } from './usePicker';

export interface PickerProps extends PickerBehaviour {
  size?: Size;
  /** Whether a date can be typed. */
  editable?: boolean;
  clearable?: boolean;
  /** For a range, `id` and `name` are lists of two. */
  id?: string | string[];
  name?: string | string[];
  placeholder?: string;
  startPlaceholder?: string;
  endPlaceholder?: string;
  rangeSeparator?: string;
  rangeSeparatorSlot?: Slot;
  prefixIcon?: string;
  clearIcon?: string;
  align?: keyof typeof PLACEMENTS;
  popperClass?: string;
}

interface Kind {
  type: string;
  defaultFormat: string;
  panelClass: string;
  renderPanel(props: PanelProps): ReactNode;
}

const PLACEMENTS = { left: 'bottom-start', center: 'bottom', right: 'bottom-end' } as const;

/** A hook, so that what a `ref` gets is added to the component that calls it. */
export function usePickerView(
  props: PickerProps & Common,
  { type, defaultFormat, panelClass, renderPanel }: Kind,
): ReactNode {
  const {
    value,
    format: ownFormat,
    valueFormat,
    pickerOptions,
    readonly,
    disabled: ownDisabled,
    validateEvent,
    size: ownSize,
    editable = true,
    clearable = true,
    id,
    name = '',
    placeholder,
    startPlaceholder,
    endPlaceholder,
    rangeSeparator = '-',
    rangeSeparatorSlot,
    prefixIcon,
    clearIcon = 'el-icon-circle-close',
    align = 'left',
    popperClass,
    ...rest
  } = props;
  const isRange = type.endsWith('range');
  const format = ownFormat || defaultFormat;
  const size = useSize(ownSize);
  const disabled = useDisabled(ownDisabled);
  const picker = usePicker(
    { ...rest, value, format, valueFormat, pickerOptions, readonly, disabled, validateEvent },
    isRange,
  );
  const [pointer, setPointer] = useFields({ showsClear: false });
  const popup = useRef<HTMLElement>(null);
  const hasOpened = useRef(false);
  hasOpened.current ||= picker.isOpen;
  const isLocked = readonly || disabled;
  useClickOutside(() => [picker.self.$el, popup.current], picker.close);

  function clickIcon(event: MouseEvent) {
    if (isLocked) return;
    if (!pointer.showsClear) return picker.toggle();
    event.stopPropagation();
    picker.clear();
    setPointer({ showsClear: false });
  }

  // React would count the panel as part of the field.
  useListeners(() => picker.self.$el, {
    mouseenter: () => setPointer({ showsClear: clearable && !isLocked && [value].flat().some(Boolean) }),
    mouseleave: () => setPointer({ showsClear: false }),
  });
  const icon = prefixIcon || (type.includes('time') ? 'el-icon-time' : 'el-icon-date');
  const clearButton = (className?: string) => (
    <i className={clsx('el-input__icon', className, pointer.showsClear && clearIcon)} onClick={clickIcon} />
  );
  const panel = hasOpened.current && (
    <Popper
      open={picker.isOpen}
      reference={() => picker.self.$el}
      elementRef={popup}
      placement={PLACEMENTS[align] ?? PLACEMENTS.left}
      boundariesPadding={0}
      arrow
      arrowOffset={35}
      appear
      transition="el-zoom-in-top"
      className={clsx(panelClass, 'el-popper', popperClass)}
    >
      <FieldContext value={null}>
        {renderPanel({
          ...{ isOpen: picker.isOpen, dates: picker.dates, format, options: pickerOptions ?? {} },
          ...{ keys: picker.panel, onPick: picker.pick, onSelectText: picker.selectText },
        })}
      </FieldContext>
    </Popper>
  );

  if (!isRange) {
    const field = (
      <Input
        {...{ id, name, size, disabled, placeholder }}
        value={picker.texts[0]}
        readonly={readonly || !editable}
        validateEvent={false}
        className={`el-date-editor el-date-editor--${type}`}
        nativeOn={{ keydown: picker.onKeyDown }}
        onFocus={picker.open}
        onInput={(text) => picker.type(0, text)}
        onChange={picker.commit}
        prefixSlot={<i className={clsx('el-input__icon', icon)} onClick={picker.open} />}
        suffixSlot={
          <>
            {clearButton()}
            {panel}
          </>
        }
      />
    );
    return withAttrs(rest, field);
  }

  const rangeInput = (index: number, hint?: string) => {
    const listeners: Props = {
      input: ({ target }: Props) => picker.type(index, target.value),
      change: picker.commit,
      focus: picker.open,
    };
    return (
      <input
        ref={mergeRefs(domProps({ value: picker.texts[index] }), listen(listeners))}
        id={id?.[index]}
        name={name && name[index]}
        autoComplete="off"
        placeholder={hint}
        disabled={disabled}
        readOnly={readonly || !editable}
        className="el-range-input"
      />
    );
  };
  return withAttrs(
    rest,
    <div
      className={clsx(
        'el-date-editor el-range-editor el-input__inner',
        `el-date-editor--${type}`,
        size && `el-range-editor--${size}`,
        {
          'is-disabled': disabled,
          'is-active': picker.isOpen,
        },
      )}
      onClick={picker.open}
      onKeyDown={withNativeEvent(picker.onKeyDown)}
    >
      <i className={clsx('el-input__icon el-range__icon', icon)} />
      {rangeInput(0, startPlaceholder)}
      {renderSlot(rangeSeparatorSlot, null, <span className="el-range-separator">{rangeSeparator}</span>)}
      {rangeInput(1, endPlaceholder)}
      {clearButton('el-range__close-icon')}
      {panel}
    </div>,
  );
}
