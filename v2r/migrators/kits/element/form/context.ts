import type { Loose, Props } from '@v2r/helpers';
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
  /** The values that the items' `prop`s name. `resetFields` writes to it, unless there is `onResetFields`. */
  model?: Props;
  /** Gives the values as they are now, to code that validates before the next render. */
  getModel?: () => Props;
  /** For a model that is state: gets an update for each field that is reset, as a state's setter takes it. */
  onResetFields?: (update: (model: Loose) => Loose) => void;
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
  labels: Set<{ readonly width: number }>;
}

export const FormContext = createContext<FormScope | null>(null);
