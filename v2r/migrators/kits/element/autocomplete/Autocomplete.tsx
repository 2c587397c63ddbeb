import { type Loose, renderSlot, text } from '@v2r/helpers';
import {
  component,
  host,
  nextTick,
  type Slot,
  splitAttrs,
  useChange,
  useExpose,
  useFields,
  useLatest,
  useMounted,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { useRef } from 'react';
import { Input, type InputHandle, type InputProps } from '../input/Input';
import { Scrollbar } from '../scrollbar/Scrollbar';
import type { Placement } from '../shared/placement';
import { Popper } from '../shared/Popper';
import { reveal } from '../shared/reveal';
import { useClickOutside } from '../shared/useClickOutside';
import { useGeneratedId } from '../shared/useGeneratedId';
import { useTimer } from '../shared/useTimer';

type FieldProps = Pick<
  InputProps,
  | 'size'
  | 'disabled'
  | 'readonly'
  | 'clearable'
  | 'label'
  | 'prefixIcon'
  | 'suffixIcon'
  | 'prefixSlot'
  | 'suffixSlot'
  | 'prependSlot'
  | 'appendSlot'
  | 'onInput'
  | 'onChange'
  | 'onFocus'
  | 'onBlur'
  | 'onClear'
>;

export interface AutocompleteProps extends FieldProps {
  value?: string;
  fetchSuggestions?: (query: string, show: (suggestions: Loose[]) => void) => void;
  /** The key of a suggestion that holds its text. */
  valueKey?: string;
  /** The pause in typing after which it asks, in milliseconds. */
  debounce?: number;
  triggerOnFocus?: boolean;
  highlightFirstItem?: boolean;
  /** Lets Enter select the typed text. */
  selectWhenUnmatched?: boolean;
  hideLoading?: boolean;
  placement?: Placement;
  popperClass?: string;
  popperAppendToBody?: boolean;
  onSelect?: (suggestion: Loose) => void;
  /** Gets `{ item }`. */
  children?: Slot;
}

export const Autocomplete = component<AutocompleteProps>(function Autocomplete({
  value,
  fetchSuggestions,
  valueKey = 'value',
  debounce = 300,
  triggerOnFocus = true,
  highlightFirstItem,
  selectWhenUnmatched,
  hideLoading,
  placement = 'bottom-start',
  popperClass,
  popperAppendToBody,
  onSelect,
  onInput,
  onChange,
  onFocus,
  onBlur,
  onClear,
  size,
  disabled,
  readonly,
  clearable,
  label,
  prefixIcon,
  suffixIcon,
  prefixSlot,
  suffixSlot,
  prependSlot,
  appendSlot,
  children,
  ...rest
}) {
  const [attributes, rootProps] = splitAttrs(rest);
  const id = useGeneratedId('el-autocomplete');
  const field = useRef<InputHandle>(null);
  const popup = useRef<HTMLElement>(null);
  const latest = useLatest(fetchSuggestions);
  const timer = useTimer();
  // While it is paused, an answer that is still on its way is dropped.
  const isPaused = useRef(false);
  const [state, setState] = useFields({
    suggestions: [] as Loose[],
    index: -1,
    isActive: false,
    isLoading: false,
    width: 0,
  });
  const { suggestions, isLoading } = state;
  const isOpen = state.isActive && (suggestions.length > 0 || isLoading);
  const close = () => setState({ isActive: false });

  function fetch(query: string) {
    if (isPaused.current) return;
    setState({ isLoading: true });
    latest.current?.(query, (found) => {
      setState({ isLoading: false });
      if (!isPaused.current && Array.isArray(found))
        setState({ suggestions: host.share(found), index: highlightFirstItem ? 0 : -1 });
    });
  }

  function input(typed: string) {
    onInput?.(typed);
    isPaused.current = !triggerOnFocus && !typed;
    if (isPaused.current) setState({ suggestions: [] });
    else timer.start(() => fetch(typed), debounce);
  }

  function focus(event: FocusEvent) {
    setState({ isActive: true });
    onFocus?.(event);
    if (triggerOnFocus) timer.start(() => fetch(value!), debounce);
  }

  function clear() {
    close();
    onClear?.();
  }

  function select(suggestion: Loose) {
    onSelect?.(suggestion);
    nextTick(() => setState({ suggestions: [], index: -1 }));
  }

  function choose(suggestion: Loose) {
    onInput?.(suggestion[valueKey]);
    select(suggestion);
  }

  function keydown(event: KeyboardEvent) {
    const { key } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      if (!isOpen || isLoading) return;
      setState({ index: Math.max(-1, Math.min(state.index + (key === 'ArrowDown' ? 1 : -1), suggestions.length - 1)) });
      reveal(popup.current?.querySelectorAll<HTMLElement>('[role=option]')[state.index]);
    } else if (key === 'Enter' && isOpen && state.index in suggestions) {
      event.preventDefault();
      choose(suggestions[state.index]);
    } else if (key === 'Enter' && selectWhenUnmatched) select({ value });
    else if (key === 'Tab') close();
  }

  const self = useExpose({ close, focus: () => field.current?.focus() });
  useClickOutside(() => [self.$el, popup.current], close);
  // A scrollbar has no props for the element that it scrolls.
  useMounted(() => Object.assign(popup.current!.querySelector('ul')!, { id, role: 'listbox' }));
  useChange(isOpen, () => setState({ width: field.current?.getInput().offsetWidth ?? 0 }));

  const showsLoading = isLoading && !hideLoading;
  return withAttrs(
    rootProps,
    <div
      role="combobox"
      aria-haspopup="listbox"
      aria-expanded={isOpen || undefined}
      aria-owns={id}
      className="el-autocomplete"
    >
      <Input
        ref={field}
        {...attributes}
        {...{ value, size, disabled, readonly, clearable, label, prefixIcon, suffixIcon, onChange, onBlur }}
        {...{ prefixSlot, suffixSlot, prependSlot, appendSlot }}
        role="textbox"
        aria-autocomplete="list"
        aria-activedescendant={`${id}-item-${state.index}`}
        nativeOn={{ keydown }}
        onInput={input}
        onFocus={focus}
        onClear={clear}
      />
      <Popper
        open={isOpen}
        reference={() => field.current?.getInput()}
        elementRef={popup}
        placement={placement}
        arrow
        arrowOffset={35}
        follow
        appendToBody={popperAppendToBody}
        transition="el-zoom-in-top"
        role="region"
        className={clsx('el-autocomplete-suggestion el-popper', showsLoading && 'is-loading', popperClass)}
        style={{ width: state.width || undefined }}
      >
        <Scrollbar tag="ul" wrapClass="el-autocomplete-suggestion__wrap" viewClass="el-autocomplete-suggestion__list">
          {showsLoading ? (
            <li>
              <i className="el-icon-loading" />
            </li>
          ) : (
            suggestions.map((item, index) => (
              <li
                key={index}
                id={`${id}-item-${index}`}
                role="option"
                aria-selected={index === state.index || undefined}
                className={clsx(index === state.index && 'highlighted')}
                onClick={() => choose(item)}
              >
                {renderSlot(children, { item }, text(item[valueKey]))}
              </li>
            ))
          )}
        </Scrollbar>
      </Popper>
    </div>,
  );
});
