import { isValidElement, type ReactNode, StrictMode } from 'react';
import { Model } from '../model/Model';
import type { Loose, Props } from '../types';
import { mountModel } from './mount';

/** Starts an app in place of the element `target`. `options` holds its `router`, `store` and `i18n`. */
export function mountApp(app: ReactNode, target: string | Element, options: Props = {}): Loose {
  // React checks the effects of a first render only if StrictMode is at the very top.
  const isStrict = isValidElement<Props>(app) && app.type === StrictMode;
  const content = isStrict ? app.props.children : app;
  const root = new Model({ ...options, render: () => content });
  mountModel(root, target, isStrict);
  return root;
}
