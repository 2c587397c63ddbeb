import { component, nextTick, useChange, useLatest, useMounted } from '@v2r/kit';
import clsx from 'clsx';
import { useRef } from 'react';
import { Scrollbar, type ScrollbarHandle } from '../scrollbar/Scrollbar';
import { useListeners } from '../shared/useListeners';

interface TimeColumnProps {
  isOpen: boolean;
  /** Whether the time has changed since the panel opened. Only the first change centres the column. */
  hasChanged: boolean;
  value: number;
  items: { label: string; isAllowed: boolean }[];
  onChange(value: number): void;
  /** Called when the mouse comes to it, or has clicked in it. */
  onActivate(): void;
}

/** Hours, minutes or seconds. The item that is scrolled to the middle is the chosen one. */
export const TimeColumn = component<TimeColumnProps>(function TimeColumn({
  isOpen,
  hasChanged,
  value,
  items,
  style,
  onChange,
  onActivate,
}) {
  const scrollbar = useRef<ScrollbarHandle>(null);
  const latest = useLatest(value);
  const itemHeight = () => scrollbar.current?.wrap.querySelector('li')?.offsetHeight ?? 0;
  const scrolledTo = () =>
    Math.min(Math.round((scrollbar.current?.wrap.scrollTop ?? 0) / itemHeight()), items.length - 1);

  function snap() {
    if (scrollbar.current) scrollbar.current.wrap.scrollTop = latest.current * itemHeight();
  }

  function scroll() {
    if (itemHeight()) onChange(scrolledTo());
  }

  function click(index: number) {
    onChange(index);
    onActivate();
  }

  useListeners(() => scrollbar.current?.wrap, { scroll });
  // A popup is scrolled back to its start as it opens.
  useMounted(() => nextTick(snap));
  useChange(isOpen, () => isOpen && nextTick(snap));
  useChange(hasChanged, () => isOpen && hasChanged && nextTick(snap));
  useChange(value, () => isOpen && scrolledTo() !== value && snap());

  return (
    <Scrollbar
      ref={scrollbar}
      tag="ul"
      noresize
      style={style}
      className="el-time-spinner__wrapper"
      wrapStyle={{ maxHeight: 'inherit' }}
      viewClass="el-time-spinner__list"
      nativeOn={{ mouseenter: onActivate, mousemove: snap }}
    >
      {items.map(({ label, isAllowed }, index) => (
        <li
          key={index}
          className={clsx('el-time-spinner__item', { active: index === value, disabled: !isAllowed })}
          onClick={() => isAllowed && click(index)}
        >
          {label}
        </li>
      ))}
    </Scrollbar>
  );
});
