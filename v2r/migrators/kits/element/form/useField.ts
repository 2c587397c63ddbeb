import { type Loose, nextTick, useBeforeDestroy, useMounted, useObservable } from '@v2r';
import { useChange, useExpose } from '@v2r/kit';
import Schema from 'async-validator';
import { useRef } from 'react';
import type { Trigger, ValidateState } from '../shared/field';
import { since } from '../shared/version';
import type { FieldCallback, FormScope } from './context';
import { readPath, type Rules, rulesFor, rulesOf, writePath } from './rules';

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
  const status = useObservable(() => ({ state: (error ? 'error' : '') as ValidateState, message: error ?? '' }));
  const initial = useRef<unknown>(undefined);
  const isResetting = useRef(false);
  // An item that starts without rules is only checked on request, until its form gets new rules.
  const followsControl = useRef(Boolean(prop) && rules.length > 0);

  function validate(trigger?: Trigger | '', callback?: FieldCallback) {
    isResetting.current = false;
    const due = rulesFor(rulesOf(props, form.rules), trigger || undefined);
    if (!prop || !due.length) return callback?.();
    status.state = 'validating';
    const values = { [prop]: readPath(form.model, prop) };
    new Schema({ [prop]: due }).validate(values, { firstFields: true }, (problems, byField) => {
      status.state = problems ? 'error' : 'success';
      status.message = problems ? problems[0].message : '';
      callback?.(status.message, byField);
      form.onValidate?.(prop, !problems, status.message || null);
    });
  }

  function clearValidate() {
    Object.assign(status, { state: '', message: '' });
    isResetting.current = false;
  }

  function resetField() {
    clearValidate();
    if (!prop) return;
    isResetting.current = true;
    writePath(form.model, prop, copy(initial.current));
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
    initial.current = copy(readPath(form.model, prop));
  });
  useBeforeDestroy(() => form.fields.delete(handle));
  useChange(form.rules, () => (followsControl.current = Boolean(prop) && rules.length > 0));
  useChange(props.rules, (own) => {
    if (since('2.15.9') && ![own || []].flat().length && required === undefined) clearValidate();
  });
  useChange(error, () => Object.assign(status, { state: error ? 'error' : '', message: error ?? '' }));
  useChange(validateStatus, () => (status.state = validateStatus ?? ''));

  return { ...status, isRequired: rules.some((rule) => rule.required), notify };
}
