import { renderSlot } from '@v2r/helpers';
import { component, type Slot, useChange, useExpose, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useState } from 'react';
import { FieldContext, FormDisabledContext } from '../shared/field';
import { since } from '../shared/version';
import { type FieldCallback, type FieldHandle, FormContext, type FormScope, type FormSettings } from './context';
import type { Problems } from './rules';

export interface FormProps extends FormSettings {
  disabled?: boolean;
  validateOnRuleChange?: boolean;
  children?: Slot;
}

type Verdict = (isValid: boolean, problems?: Problems) => void;

export interface FormHandle {
  /** Without a callback it gives a promise, which is rejected with the problems. */
  validate(callback?: Verdict): Promise<true> | void;
  validateField(props: string | string[], callback?: FieldCallback): void;
  resetFields(): void;
  clearValidate(props?: string | string[]): void;
}

function validateAll(fields: FieldHandle[], callback: Verdict): void {
  if (!fields.length) return callback(true);
  const problems: Problems = {};
  let isValid = true;
  let waiting = fields.length;
  for (const field of fields) {
    field.validate('', (message, found) => {
      if (message) isValid = false;
      Object.assign(problems, found);
      if (--waiting === 0) callback(isValid, problems);
    });
  }
}

export const Form = component<FormProps>(function Form({
  model,
  rules,
  size,
  inline,
  labelPosition,
  labelWidth,
  labelSuffix,
  showMessage = true,
  inlineMessage,
  statusIcon,
  hideRequiredAsterisk,
  onValidate,
  getModel,
  onResetFields,
  disabled,
  validateOnRuleChange = true,
  children,
  ...rest
}) {
  const [fields] = useState(() => new Set<FieldHandle>());
  const [labels] = useState<FormScope['labels']>(() => new Set());
  const named = (props: string | string[]) => [...fields].filter(({ prop }) => [props].flat().includes(prop!));

  const form = useExpose<FormHandle & { model: FormSettings['model'] }>({
    model,
    validate(callback) {
      if (!model) return console.warn('A form needs a model to be validated.');
      if (callback) return validateAll([...fields], callback);
      return new Promise((resolve, reject) =>
        validateAll([...fields], (isValid, problems) =>
          isValid ? resolve(true) : reject(since('2.15.7') && problems),
        ),
      );
    },
    validateField: (props, callback) => named(props).forEach((field) => field.validate('', callback)),
    resetFields: () => model && fields.forEach((field) => field.resetField()),
    clearValidate: (props = []) => (props.length ? named(props) : fields).forEach((field) => field.clearValidate()),
  });
  useChange(rules, () => validateOnRuleChange && form.validate(() => {}));

  const scope: FormScope = {
    ...{ model, rules, size, inline, labelPosition, labelWidth, labelSuffix, showMessage, inlineMessage },
    ...{ statusIcon, hideRequiredAsterisk, onValidate, getModel, onResetFields, fields, labels },
  };
  return withAttrs(
    rest,
    <form className={clsx('el-form', labelPosition && `el-form--label-${labelPosition}`, inline && 'el-form--inline')}>
      <FormContext value={scope}>
        <FormDisabledContext value={Boolean(disabled)}>
          <FieldContext value={null}>{renderSlot(children)}</FieldContext>
        </FormDisabledContext>
      </FormContext>
    </form>,
  );
});
