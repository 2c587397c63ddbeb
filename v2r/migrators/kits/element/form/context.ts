import type { Props } from '@v2r';
import { createContext } from 'react';
import type { Size } from '../shared/config';
import type { Problems } from './rules';

export type FieldCallback = (message?: string, problems?: Problems | null) => void;

export interface FieldHandle {
  prop?: string;
  validate(trigger?: 'blur' | 'change' | '', callback?: FieldCallback): void;
  resetField(): void;
  clearValidate(): void;
}

/** The props of a form that its items follow. */
export interface FormSettings {
  /** The values that the items' `prop`s name. `resetFields` writes to it. */
  model?: Props;
  rules?: Props;
  size?: Size;
  inline?: boolean;
  labelPosition?: 'left' | 'right' | 'top';
  /** A CSS length, or `auto` for that of the widest label. */
  labelWidth?: string;
  labelSuffix?: string;
  showMessage?: boolean;
  inlineMessage?: boolean;
  statusIcon?: boolean;
  hideRequiredAsterisk?: boolean;
  onValidate?: (prop: string, isValid: boolean, message: string | null) => void;
}

export interface FormScope extends FormSettings {
  fields: Set<FieldHandle>;
  /** An entry for each item. Only labels whose width is `auto` are measured. */
  labels: { all: { width: number }[] };
}

export const FormContext = createContext<FormScope | null>(null);
