// What a form and its items tell the buttons and controls inside them.
import { createContext, useContext } from 'react';
import { config, type Size } from './config';

export const FormDisabledContext = createContext(false);
/** The size of the nearest form item, its own or its form's. */
export const FieldSizeContext = createContext<Size | undefined>(undefined);

export function useSize(own?: Size): Size {
  const inherited = useContext(FieldSizeContext);
  return own || inherited || config.size;
}

export function useDisabled(own?: boolean): boolean {
  const inherited = useContext(FormDisabledContext);
  return Boolean(own || inherited);
}
