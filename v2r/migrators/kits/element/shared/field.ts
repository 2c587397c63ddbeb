// What a form and its items tell the buttons and controls inside them.
import { useChange } from '@v2r/kit';
import { createContext, useContext } from 'react';
import { type Size, useSizeOrDefault } from './config';

export const FormDisabledContext = createContext(false);
/** The size of the nearest form item, its own or its form's. */
export const FieldSizeContext = createContext<Size | undefined>(undefined);

export function useSize(own?: Size): Size {
  const inherited = useContext(FieldSizeContext);
  return useSizeOrDefault(own || inherited);
}

export function useDisabled(own?: boolean): boolean {
  const inherited = useContext(FormDisabledContext);
  return Boolean(own || inherited);
}

export type Trigger = 'blur' | 'change';
export type ValidateState = '' | 'validating' | 'success' | 'error';

export interface Field {
  state: ValidateState;
  hasStatusIcon: boolean;
  /** Runs the rules that wait for this trigger. */
  notify(trigger: Trigger): void;
}

/** The nearest form item. */
export const FieldContext = createContext<Field | null>(null);

/** Has the form item around a control validate when the control's value changes. */
export function useValidation(value: unknown, isWanted = true): void {
  const field = useContext(FieldContext);
  useChange(value, () => isWanted && field?.notify('change'));
}
