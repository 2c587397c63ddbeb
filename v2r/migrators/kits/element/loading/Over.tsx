import type { Props } from '@v2r/helpers';
import { firstElement, useMounted, useUnmounted, useUpdated, withAttrs } from '@v2r/kit';
import { Fragment, type FragmentInstance, type ReactNode, useRef } from 'react';
import { directive } from './directive';
import type { MaskOptions } from './Mask';

export interface OverProps extends Props {
  /** Whether the mask shows. */
  value?: unknown;
  modifiers?: MaskOptions;
  children: ReactNode;
}

/** Covers its child's element while something loads, as `v-loading` does. */
export function Over({ value, modifiers, children, ...rest }: OverProps) {
  const fragment = useRef<FragmentInstance>(null);
  const last = useRef<{ element?: HTMLElement; value?: unknown }>({});

  function update() {
    const element = firstElement(fragment.current);
    const previous = last.current;
    last.current = { element, value };
    if (element && element === previous.element)
      return directive.componentUpdated(element, { value, oldValue: previous.value });
    if (previous.element) directive.unbind(previous.element);
    if (element) directive.bind(element, { value, modifiers });
  }

  useMounted(update);
  useUpdated(update);
  useUnmounted(() => last.current.element && directive.unbind(last.current.element));
  return <Fragment ref={fragment}>{withAttrs(rest, children)}</Fragment>;
}
Over.isTransparent = true;
