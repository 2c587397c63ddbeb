// Functions that load a component.
import { isValidElement } from 'react';
import { definitions, isComponent } from '../model/options';
import type { Loose } from '../types';

/** The component that a loader gave. A plain function is then a React component, not another loader. */
export function loadedComponent(loaded: Loose): Loose {
  const component = loaded?.__esModule || loaded?.[Symbol.toStringTag] === 'Module' ? loaded.default : loaded;
  if (typeof component === 'function' && !isComponent(component)) definitions.set(component, {});
  return component;
}

const HOOK_OUTSIDE_RENDER = /Invalid hook call|React error #321|null.*\buse[A-Z]|\buse[A-Z].*null/;

/** A function whose source does not tell is called. If it turns out to be a component, it is the one to load. */
export function callLoader(load: Loose, resolve: Loose, reject: Loose): Loose {
  let result: Loose = null;
  try {
    result = load(resolve, reject);
  } catch (error) {
    if (!HOOK_OUTSIDE_RENDER.test(String(error))) throw error;
  }
  return result === null || isValidElement(result) ? Promise.resolve(load) : result;
}
