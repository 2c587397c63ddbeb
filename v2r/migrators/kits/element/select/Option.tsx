import { type Loose, renderSlot } from '@v2r/helpers';
import { asStore, changed, component, type Slot, useLatest, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type MouseEvent, useContext, useLayoutEffect, useRef, useState } from 'react';
import { keyOf, type OptionEntry, OptionGroupContext, plainLabel, SelectContext } from './options';

export interface OptionProps {
  value: Loose;
  label?: string | number;
  disabled?: boolean;
  /** For the option that a select makes of typed text. */
  created?: boolean;
  children?: Slot;
}

export const Option = component<OptionProps>(function Option({ value, label, disabled, created, children, ...rest }) {
  const select = useContext(SelectContext);
  if (!select) throw new Error('An Option must be inside a Select.');
  const group = useContext(OptionGroupContext);
  const element = useRef<HTMLLIElement>(null);
  const latest = useLatest(value);
  const facts = {
    key: keyOf(value, select.valueKey),
    label: label || plainLabel(value),
    disabled: Boolean(disabled || group?.disabled),
    created: Boolean(created),
    group: group?.id ?? null,
  };
  const [entry] = useState<OptionEntry>(() =>
    asStore({ ...facts, value: () => latest.current, element: () => element.current }, () => changed(select.options)),
  );
  useLayoutEffect(() => void Object.assign(entry, facts));
  useLayoutEffect(() => select.options.add(entry), [select.options, entry]);

  const click = (event: MouseEvent) => {
    event.stopPropagation();
    if (!facts.disabled) select.choose(entry);
  };

  const isChosen = select.chosenKeys.includes(facts.key);
  return withAttrs(
    rest,
    <li
      ref={element}
      className={clsx('el-select-dropdown__item', {
        selected: isChosen,
        'is-disabled': facts.disabled || (select.isFull && !isChosen),
        hover: select.hovered === entry,
      })}
      style={select.isShown(entry) ? undefined : { display: 'none' }}
      onMouseEnter={() => facts.disabled || select.hover(entry)}
      onClick={click}
    >
      {renderSlot(children, null, <span>{facts.label}</span>)}
    </li>,
  );
});
