import { renderSlot } from '@v2r/helpers';
import { component, useExpose, useFields, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type KeyboardEvent, type MouseEvent, useRef } from 'react';
import { Input } from '../input/Input';
import { Scrollbar } from '../scrollbar/Scrollbar';
import { t } from '../shared/config';
import { useDisabled, useSize } from '../shared/field';
import { Popper } from '../shared/Popper';
import { useClickOutside } from '../shared/useClickOutside';
import { since } from '../shared/version';
import { Option } from './Option';
import { SelectContext } from './options';
import type { SelectProps } from './props';
import { Tags } from './Tags';
import { useBox } from './useBox';
import { useSelect } from './useSelect';

export type { SelectProps };

const HIDDEN = { display: 'none' };
/** Older releases search when a key is released, not when the text changes. */
const SEARCHES_ON_KEYS = !since('2.15.4');

export const Select = component<SelectProps>(function Select({
  value,
  valueKey,
  multiple,
  multipleLimit,
  filterable,
  allowCreate,
  reserveKeyword,
  defaultFirstOption,
  automaticDropdown,
  remote,
  remoteMethod,
  filterMethod,
  disabled: ownDisabled,
  id,
  name,
  size: ownSize,
  placeholder = t('el.select.placeholder'),
  autocomplete = 'off',
  autoComplete,
  clearable,
  collapseTags,
  loading,
  loadingText,
  noMatchText,
  noDataText,
  popperClass,
  popperAppendToBody,
  prefixSlot,
  emptySlot,
  children,
  ...rest
}) {
  const size = useSize(ownSize);
  const disabled = useDisabled(ownDisabled);
  const select = useSelect({
    ...rest,
    ...{ value, valueKey, multiple, multipleLimit, disabled, filterable, reserveKeyword, defaultFirstOption },
    ...{ automaticDropdown, remote, remoteMethod, filterMethod },
  });
  const { menu, choice, search, field } = select;
  const { typed, query } = search.state;
  const box = useBox(field, size, multiple && (filterable || !collapseTags) ? choice.keys.length : undefined);
  const popup = useRef<HTMLElement>(null);
  const [pointer, setPointer] = useFields({ isOver: false });

  const options = select.scope.options.all;
  const hasMatch = options.some(search.isShown);
  const label = multiple ? '' : choice.labelled[0].label;
  const isSearching = Boolean(filterable) && !multiple && menu.isOpen;
  const hasValue = !choice.isEmpty || (value === null && !since('2.4.1'));
  const showsClear = clearable && !disabled && pointer.isOver && hasValue && (!multiple || since('2.4.9'));
  const clearIcon = clsx('el-select__caret el-input__icon el-icon-circle-close', since('2.4.9') || 'is-show-close');
  const awaitsQuery = remote && !loading && !query && !options.length;
  const offersQuery =
    filterable && allowCreate && query !== '' && !options.some((each) => !each.created && each.label === query);

  function emptyText(): string | undefined {
    if (loading) return loadingText || t('el.select.loading');
    if (!options.length) return awaitsQuery ? undefined : noDataText || t('el.select.noData');
    return filterable && !allowCreate && query && !hasMatch ? noMatchText || t('el.select.noMatch') : undefined;
  }

  function hint(): string {
    if (multiple) return choice.isEmpty && !typed ? placeholder : '';
    return (isSearching && String(label)) || placeholder;
  }

  function click(event: MouseEvent) {
    event.stopPropagation();
    select.toggle();
  }

  function clear(event: MouseEvent) {
    event.stopPropagation();
    choice.clear();
    select.close();
  }

  useClickOutside(() => [box.root.current, popup.current], select.close);
  useExpose({
    selectedLabel: label,
    toggleMenu: select.toggle,
    focus: () => field.current?.focus(),
    blur() {
      select.close();
      field.current?.blur();
    },
  });

  const caret = remote && filterable ? 'el-icon-' : ['el-icon-arrow-up', menu.isOpen && 'is-reverse'];
  const empty = emptyText();
  return withAttrs(
    rest,
    <div
      ref={box.root}
      className={clsx('el-select', size && `el-select--${size}`)}
      onClick={click}
      onKeyDown={(event: KeyboardEvent) => event.target === field.current?.getInput() && select.onKeyDown(event)}
    >
      {multiple && (
        <Tags
          tags={choice.labelled}
          width={box.fieldWidth}
          size={size}
          disabled={disabled}
          collapsed={collapseTags}
          typed={filterable ? typed : undefined}
          autocomplete={autoComplete || autocomplete}
          elementRef={box.tags}
          inputRef={select.tagField}
          onRemove={choice.remove}
          onRemoveLast={choice.removeLast}
          onType={search.type}
          onFocus={select.onFocus}
          onBlur={select.onTagFieldBlur}
          onKeyDown={select.onKeyDown}
        />
      )}
      <Input
        ref={field}
        {...{ id, name, size, disabled, autocomplete, autoComplete }}
        value={isSearching ? typed : label}
        placeholder={hint()}
        readonly={!isSearching}
        validateEvent={false}
        tabIndex={multiple && filterable ? -1 : undefined}
        className={clsx(menu.isOpen && 'is-focus')}
        inputStyle={multiple ? { height: box.height } : undefined}
        nativeOn={{
          mouseenter: () => setPointer({ isOver: true }),
          mouseleave: () => setPointer({ isOver: false }),
          ...(SEARCHES_ON_KEYS && isSearching && { keyup: search.schedule, paste: search.schedule }),
        }}
        onInput={(text) => search.type(text, SEARCHES_ON_KEYS)}
        onFocus={select.onFocus}
        onBlur={select.onBlur}
        prefixSlot={prefixSlot}
        suffixSlot={
          <>
            <i className={clsx('el-select__caret el-input__icon', caret)} style={showsClear ? HIDDEN : undefined} />
            {showsClear && <i className={clearIcon} onClick={clear} />}
          </>
        }
      />
      <Popper
        open={menu.isOpen && !awaitsQuery}
        reference={() => field.current?.$el}
        elementRef={popup}
        placement="bottom-start"
        boundariesPadding={0}
        arrow
        arrowOffset={35}
        follow
        appendToBody={popperAppendToBody}
        transition="el-zoom-in-top"
        className={clsx('el-select-dropdown el-popper', multiple && 'is-multiple', popperClass)}
        style={{ minWidth: box.width }}
        onBeforeEnter={select.revealChosen}
      >
        <Scrollbar
          tag="ul"
          wrapClass="el-select-dropdown__wrap"
          viewClass="el-select-dropdown__list"
          className={clsx(!allowCreate && query && !hasMatch && 'is-empty')}
          style={options.length && !loading ? undefined : HIDDEN}
        >
          <SelectContext value={select.scope}>
            {offersQuery && <Option value={query} created />}
            {renderSlot(children)}
          </SelectContext>
        </Scrollbar>
        {empty && renderSlot(emptySlot, null, <p className="el-select-dropdown__empty">{empty}</p>)}
      </Popper>
    </div>,
  );
});
