// Tells a plain React component from a function that loads one, without calling either.
import type { Loose } from '../types';

// Minifiers keep these names, as they are properties of React's modules.
const CALLS_HOOK = /\buse(State|Reducer|Ref|Context|Memo|Callback|(Layout)?Effect)\)?\(/;
const MAKES_ELEMENT = /jsx(s|DEV)?\)?\(/;
const LOADS = /import\(|Promise|\.then\(/;

const known = new WeakMap<object, boolean>();

function judge(candidate: Loose): boolean {
  const source = String(candidate);
  if (candidate.prototype?.isReactComponent || CALLS_HOOK.test(source)) return true;
  // A loader is nearly always an arrow, and its callbacks may have JSX.
  return MAKES_ELEMENT.test(source) && (Boolean(candidate.prototype) || !LOADS.test(source));
}

export function isPlainComponent(candidate: Loose): boolean {
  if (!known.has(candidate)) known.set(candidate, judge(candidate));
  return Boolean(candidate.displayName) || known.get(candidate)!;
}
