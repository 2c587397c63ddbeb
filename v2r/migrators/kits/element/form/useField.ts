import type { Loose } from '@v2r/helpers';
import { nextTick, useChange, useExpose, useFields, useMounted, useUnmounted } from '@v2r/kit';
import Schema from 'async-validator';
import { useRef } from 'react';
import type { Trigger, ValidateState } from '../shared/field';
import { since } from '../shared/version';
import type { FieldCallback, FormScope } from './context';
import { readPath, type Rules, rulesFor, rulesOf, withPath, writePath } from './rules';

export interface FieldProps {
  /** The path of its value in the form's model. */
  prop?: string;
  rules?: Rules;
  required?: boolean;
  /** A message to show, whatever the rules say. */
  error?: string;
  validateStatus?: ValidateState;
}

const copy = (value: Loose): Loose => (Array.isArray(value) ? [...value] : value);

/** Validates and resets the value of one form item. */
export function useField(form: FormScope, props: FieldProps) {
  const { prop, required, error, validateStatus } = props;
  const rules = rulesOf(props, form.rules);
  const [status, setStatus] = useFields({ state: (error ? 'error' : '') as ValidateState, message: error ?? '' });
  const initial = useRef<unknown>(undefined);
  const isResetting = useRef(false);
  // An item that starts without rules is only checked on request, until its form gets new rules.
  const followsControl = useRef(Boolean(prop) && rules.length > 0);

  const read = (path: string) => readPath(form.getModel?.() ?? form.model, path);

  function validate(trigger?: Trigger | '', callback?: FieldCallback) {
    isResetting.current = false;
    const due = rulesFor(rulesOf(props, form.rules), trigger || undefined);
    if (!prop || !due.length) return callback?.();
    setStatus({ state: 'validating' });
    const values = { [prop]: read(prop) };
    new Schema({ [prop]: due }).validate(values, { firstFields: true }, (problems, byField) => {
      setStatus({ state: problems ? 'error' : 'success' });
      setStatus({ message: problems ? problems[0].message : '' });
      callback?.(status.message, byField);
      form.onValidate?.(prop, !problems, status.message || null);
    });
  }

  function clearValidate() {
    setStatus({ state: '', message: '' });
    isResetting.current = false;
  }

  function resetField() {
    clearValidate();
    if (!prop) return;
    isResetting.current = true;
    const value = copy(initial.current);
    if (form.onResetFields) form.onResetFields((model) => withPath(model, prop, value));
    else writePath(form.model, prop, value);
    nextTick(() => (isResetting.current = false));
  }

  function notify(trigger: Trigger) {
    if (trigger === 'change' && isResetting.current) isResetting.current = false;
    else if (followsControl.current) validate(trigger);
  }

  const handle = useExpose({ prop, validate, resetField, clearValidate });
  useMounted(() => {
    if (!prop) return;
    form.fields.add(handle);
    initial.current = copy(read(prop));
  });
  useUnmounted(() => form.fields.delete(handle));
  useChange(form.rules, () => (followsControl.current = Boolean(prop) && rules.length > 0));
  useChange(props.rules, (own) => {
    if (since('2.15.9') && ![own || []].flat().length && required === undefined) clearValidate();
  });
  useChange(error, () => setStatus({ state: error ? 'error' : '', message: error ?? '' }));
  useChange(validateStatus, () => setStatus({ state: validateStatus ?? '' }));

  return { ...status, isRequired: rules.some((rule) => rule.required), notify };
}
