// All that a plain component needs beside React: pure functions and small hooks.
export { directive, mergeRefs, rawAttributes, withRootProps } from './attributes';
export { listen, withNativeEvent } from './events';
export { useChange, useInit, useMount, useNextTick, useUnmount } from './effects';
export { type Loose, type Props, reporting } from './host';
export { bindText, castInput, domProps } from './inputs';
export { setIn, useLiveState, useLiveValue, useStableCallback } from './state';
export { css } from './styles';
export { address, attr, each, flag, hasContent, renderSlot, text } from './values';
