import { css, renderSlot } from '@v2r/helpers';
import { component, isFilled, type Slot, Transition, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useContext } from 'react';
import { type Size, useSizeOrDefault } from '../shared/config';
import { FieldContext, FieldSizeContext } from '../shared/field';
import { FormContext } from './context';
import { type FieldProps, useField } from './useField';
import { useLabelWidth } from './useLabelWidth';

export interface FormItemProps extends FieldProps {
  label?: string;
  labelWidth?: string;
  /** The id of the control that the label is for. */
  for?: string;
  size?: Size;
  showMessage?: boolean;
  inlineMessage?: boolean;
  labelSlot?: Slot;
  /** Gets `{ error }`. */
  errorSlot?: Slot;
  children?: Slot;
}

const px = (length: number) => (length ? `${length}px` : undefined);

export const FormItem = component<FormItemProps>(function FormItem({
  prop,
  rules,
  required,
  error,
  validateStatus,
  label,
  labelWidth: ownWidth,
  for: htmlFor,
  size: ownSize,
  showMessage = true,
  inlineMessage,
  labelSlot,
  errorSlot,
  children,
  ...rest
}) {
  const form = useContext(FormContext);
  if (!form) throw new Error('A FormItem must be inside a Form.');
  const isNested = useContext(FieldContext) !== null;
  const { state, message, isRequired, notify } = useField(form, { prop, rules, required, error, validateStatus });
  const size = ownSize || form.size;
  const shownSize = useSizeOrDefault(size);

  const labelWidth = form.labelPosition === 'top' ? undefined : ownWidth || form.labelWidth;
  const measured = useLabelWidth(form, labelWidth === 'auto');
  const isIndented = !form.inline && Boolean(label || ownWidth || !isNested);
  const indent =
    labelWidth === 'auto' ? px(measured.widest && (ownWidth ? measured.own : measured.widest)) : labelWidth;

  function renderLabel() {
    const element = (
      <label
        ref={measured.label}
        htmlFor={htmlFor || prop}
        className="el-form-item__label"
        style={css({ width: labelWidth })}
      >
        {renderSlot(labelSlot, null, `${label}${form?.labelSuffix ?? ''}`)}
      </label>
    );
    if (labelWidth !== 'auto') return element;
    const marginLeft = px(measured.widest && measured.widest - measured.own);
    return (
      <div className="el-form-item__label-wrap" style={{ marginLeft }}>
        {element}
      </div>
    );
  }

  const errorClass = clsx(
    'el-form-item__error',
    (inlineMessage ?? form.inlineMessage) && 'el-form-item__error--inline',
  );
  return withAttrs(
    rest,
    <div
      className={clsx('el-form-item', state && `is-${state}`, shownSize && `el-form-item--${shownSize}`, {
        'el-form-item--feedback': form.statusIcon,
        'is-required': isRequired,
        'is-no-asterisk': form.hideRequiredAsterisk,
      })}
    >
      <FieldContext value={{ state, notify, hasStatusIcon: Boolean(form.statusIcon) }}>
        <FieldSizeContext value={size}>
          {(Boolean(label) || isFilled(labelSlot)) && renderLabel()}
          <div className="el-form-item__content" style={css(isIndented && { marginLeft: indent })}>
            {renderSlot(children)}
            <Transition name="el-zoom-in-top">
              {state === 'error' &&
                showMessage &&
                form.showMessage &&
                renderSlot(errorSlot, { error: message }, <div className={errorClass}>{message}</div>)}
            </Transition>
          </div>
        </FieldSizeContext>
      </FieldContext>
    </div>,
  );
});
