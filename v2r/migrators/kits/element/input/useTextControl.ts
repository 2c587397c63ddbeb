import { listen, mergeRefs } from '@v2r/helpers';
import { nextTick, useFields, useLatest } from '@v2r/kit';
import { useContext, useLayoutEffect, useRef } from 'react';
import { FieldContext, useValidation } from '../shared/field';

export interface TextControlProps {
  value?: string | number | null;
  /** Whether typing and leaving have the form item around it validate. */
  validateEvent?: boolean;
  onInput?: (value: string) => void;
  /** Called when an edit is committed, by Enter or by leaving. */
  onChange?: (value: string) => void;
  onFocus?: (event: FocusEvent) => void;
  onBlur?: (event: FocusEvent) => void;
}

/** Keeps a native field in step with `value`. React's own way would move the caret and break IME input. */
export function useTextControl({ value, validateEvent = true, onInput, onChange, onFocus, onBlur }: TextControlProps) {
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const field = useContext(FieldContext);
  const [state, setState] = useFields({ isFocused: false });
  const isComposing = useRef(false);
  const content = String(value ?? '');
  const latest = useLatest(content);

  function showValue() {
    if (element.current && element.current.value !== latest.current) element.current.value = latest.current;
  }

  function input() {
    if (isComposing.current || element.current?.value === latest.current) return;
    onInput?.(element.current!.value);
    // The owner may refuse the edit, or change it.
    nextTick(showValue);
  }

  const shownIn = useRef<Element>(null);
  useLayoutEffect(showValue, [content, latest]);
  useLayoutEffect(() => {
    // A change of `type` may have replaced the element.
    if (shownIn.current !== element.current) showValue();
    shownIn.current = element.current;
  });
  useValidation(value, validateEvent);

  const listeners = listen({
    input,
    compositionstart: () => (isComposing.current = true),
    compositionend() {
      isComposing.current = false;
      input();
    },
    change: ({ target }) => onChange?.(target.value),
    focus(event) {
      setState({ isFocused: true });
      onFocus?.(event);
    },
    blur(event) {
      setState({ isFocused: false });
      onBlur?.(event);
      if (validateEvent) field?.notify('blur');
    },
  });
  return { element, ref: mergeRefs(element, listeners), content, state };
}
