import { follow, nextTick, useChange, useFields, useLatest } from '@v2r/kit';
import { type KeyboardEvent, useRef, useState } from 'react';
import type { InputHandle } from '../input/Input';
import { consume } from '../shared/consume';
import { reveal } from '../shared/reveal';
import { useTimer } from '../shared/useTimer';
import { type OptionEntry, OptionList, type SelectScope } from './options';
import type { Behaviour } from './props';
import { useChoice } from './useChoice';
import { useHighlight } from './useHighlight';
import { useSearch } from './useSearch';

/** Long enough for a click on an option to end, and to give the focus back. */
const BLUR_DELAY = 50;
/** The highlight goes back to the chosen option once the list has faded out. */
const CLOSE_DURATION = 300;

/** Opening, closing, focus and keys. */
export function useSelect(props: Behaviour) {
  const { multiple, disabled, filterable, remote, reserveKeyword, defaultFirstOption, automaticDropdown } = props;
  const [options] = useState(() => new OptionList());
  follow(options);
  const [menu, setMenu] = useFields({ isOpen: false });
  const field = useRef<InputHandle>(null);
  const tagField = useRef<HTMLInputElement>(null);
  const focus = useRef({ hasOpened: false, isReturning: false, skipsBlur: false }).current;
  const closing = useTimer();
  const choice = useChoice(props, options);
  const search = useSearch(props, () => {
    highlight.set();
    highlightFirst();
  });
  const isUsable = (option: OptionEntry) => !option.disabled && search.isShown(option);
  const highlight = useHighlight(options, isUsable);
  const latest = useLatest(choice.keys);
  const firstChosen = () => options.all.find(({ key }) => latest.current.includes(key));
  const focusField = () => (tagField.current ?? field.current)?.focus();
  const close = () => setMenu({ isOpen: false });

  function highlightFirst() {
    const { all } = options;
    if (!defaultFirstOption || !(filterable || remote) || !all.some(search.isShown)) return;
    highlight.set(all.findLast(({ created }) => created) ?? (search.state.query ? all.find(isUsable) : firstChosen()));
  }

  function toggle() {
    if (disabled) return;
    // The click that brought the focus has opened it already.
    if (!focus.hasOpened) setMenu({ isOpen: !menu.isOpen });
    focus.hasOpened = false;
    if (menu.isOpen) focusField();
  }

  function choose(option: OptionEntry, byClick: boolean) {
    choice.choose(option.value());
    if (!multiple) close();
    else if (filterable) {
      if (option.created) forgetQuery();
      focusField();
    }
    focus.skipsBlur = byClick;
    focus.isReturning = true;
    focusField();
  }

  function forgetQuery() {
    search.state.typed = '';
    search.run('');
  }

  function opened() {
    if (!filterable) return;
    search.run(remote || multiple ? '' : String(choice.labelled[0].label));
    if (multiple) focusField();
    else if (!remote) search.state.filter = '';
  }

  function closed() {
    tagField.current?.blur();
    search.end();
    focus.hasOpened = false;
    closing.start(() => highlight.set(firstChosen()), CLOSE_DURATION);
  }

  function onFocus(event: FocusEvent) {
    if (focus.isReturning) return void (focus.isReturning = false);
    if (filterable && !menu.isOpen) focus.hasOpened = true;
    if (filterable || automaticDropdown) setMenu({ isOpen: true });
    props.onFocus?.(event);
  }

  function onBlur(event: FocusEvent) {
    focus.isReturning = false;
    setTimeout(() => {
      if (!focus.skipsBlur) props.onBlur?.(event);
      focus.skipsBlur = false;
    }, BLUR_DELAY);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      consume(event);
      if (menu.isOpen) highlight.move(key === 'ArrowDown' ? 1 : -1);
      setMenu({ isOpen: true });
    } else if (key === 'Enter') {
      event.preventDefault();
      const option = highlight.current();
      if (!menu.isOpen) toggle();
      else if (option) choose(option, false);
    } else if (key === 'Escape') {
      consume(event);
      close();
    } else if (key === 'Tab') close();
  }

  useChange(menu.isOpen, (isOpen) => {
    if (isOpen) opened();
    else closed();
    props.onVisibleChange?.(isOpen);
  });
  useChange(options.version, highlightFirst);
  useChange(props.value, () => multiple && filterable && !reserveKeyword && forgetQuery());

  const scope: SelectScope = {
    options,
    valueKey: choice.valueKey,
    chosenKeys: choice.keys,
    isFull: choice.isFull,
    hovered: highlight.marked,
    isShown: search.isShown,
    hover: highlight.set,
    choose: (option) => choose(option, true),
  };
  return {
    ...{ scope, menu, choice, search, field, tagField, toggle, close, onFocus, onBlur, onKeyDown },
    onTagFieldBlur: () => void (focus.isReturning = false),
    revealChosen: () => nextTick(() => reveal(options.find(latest.current[0])?.element())),
  };
}
