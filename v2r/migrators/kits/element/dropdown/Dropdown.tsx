import { type Loose, renderSlot } from '@v2r/helpers';
import {
  component,
  type Slot,
  useChange,
  useExpose,
  useFields,
  useLatest,
  useMounted,
  useWatch,
  withAttrs,
} from '@v2r/kit';
import { useRef } from 'react';
import { Button, type ButtonProps } from '../button/Button';
import { ButtonGroup } from '../button/ButtonGroup';
import { type Size, useSizeOrDefault } from '../shared/config';
import type { Placement } from '../shared/placement';
import { useClickOutside } from '../shared/useClickOutside';
import { useGeneratedId } from '../shared/useGeneratedId';
import { useListeners } from '../shared/useListeners';
import { useTimer } from '../shared/useTimer';
import { since } from '../shared/version';
import { DropdownContext, type DropdownOwner } from './context';

export interface DropdownProps {
  trigger?: 'hover' | 'click';
  /** Shows `children` in a button, with a second one beside it for the menu. */
  splitButton?: boolean;
  type?: ButtonProps['type'];
  size?: Size;
  placement?: Placement;
  disabled?: boolean;
  hideOnClick?: boolean;
  showTimeout?: number;
  hideTimeout?: number;
  tabindex?: number;
  onClick?: (event: MouseEvent) => void;
  onCommand?: (command: Loose, item: object) => void;
  onVisibleChange?: (visible: boolean) => void;
  dropdownSlot?: Slot;
  children?: Slot;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const LEAVING_KEYS = ['Tab', 'Escape'];

export const Dropdown = component<DropdownProps>(function Dropdown(props) {
  const {
    trigger = 'hover',
    splitButton,
    type,
    size: ownSize,
    placement = 'bottom-end',
    disabled: _,
    ...others
  } = props;
  const { hideOnClick = true, showTimeout = 250, hideTimeout = 150, tabindex = 0, ...more } = others;
  const { onClick, onCommand, dropdownSlot, children, ...rest } = more;
  const disabled = since('2.15.6') && props.disabled;
  const size = useSizeOrDefault(ownSize);
  const menuId = useGeneratedId('dropdown-menu');
  const [state, setState] = useFields({ open: false });
  const latest = useLatest(props);
  const timer = useTimer();
  const root = useRef<HTMLDivElement>(null);
  const menu = useRef<HTMLElement>(null);
  const opener = () =>
    root.current?.querySelector<HTMLElement>(splitButton ? '.el-dropdown__caret-button' : ':scope > *');
  const items = () => [...(menu.current?.querySelectorAll<HTMLElement>('.el-dropdown-menu__item[tabindex]') ?? [])];

  /** Makes `target` the one part that Tab stops at. */
  function moveTabStop(target?: HTMLElement | null) {
    for (const each of [opener(), ...items()]) each?.setAttribute('tabindex', each === target ? '0' : '-1');
  }

  function show() {
    if (!disabled) timer.start(() => setState({ open: true }), trigger === 'click' ? 0 : showTimeout);
  }

  function hide() {
    if (disabled) return;
    moveTabStop(tabindex >= 0 ? opener() : null);
    timer.start(() => setState({ open: false }), trigger === 'click' ? 0 : hideTimeout);
  }

  const toggle = () => (state.open ? hide() : show());

  function focusItem(index: number, event: KeyboardEvent) {
    const item = items()[Math.max(0, Math.min(index, items().length - 1))];
    moveTabStop(item);
    item?.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  function pressInMenu(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    if (event.key in STEPS) focusItem(items().indexOf(target) + STEPS[event.key], event);
    else if (event.key === 'Enter') {
      opener()?.focus();
      target.click();
      if (hideOnClick) setState({ open: false });
    } else if (LEAVING_KEYS.includes(event.key)) {
      hide();
      opener()?.focus();
    }
  }

  const hovering = trigger === 'hover' ? { mouseenter: show, mouseleave: hide } : {};
  const markFocus = (isFocused: boolean) => splitButton || opener()?.classList.toggle('focusing', isFocused);
  useListeners(opener, {
    ...hovering,
    focus: () => markFocus(true),
    blur: () => markFocus(false),
    click() {
      markFocus(false);
      if (trigger === 'click') toggle();
    },
    keydown(event) {
      if (event.key in STEPS) focusItem(0, event);
      else if (event.key === 'Enter') toggle();
      else if (LEAVING_KEYS.includes(event.key)) hide();
    },
  });
  useClickOutside(() => [root.current, menu.current], hide);

  function describeOpener() {
    const element = opener();
    if (element instanceof HTMLButtonElement && 'disabled' in props && since('2.15.6'))
      element.disabled = Boolean(disabled);
    if (!element || !menu.current) return;
    element.setAttribute('aria-haspopup', 'list');
    element.setAttribute('aria-controls', menuId);
    if (splitButton) return;
    element.setAttribute('role', 'button');
    element.setAttribute('tabindex', String(tabindex));
    element.classList.add('el-dropdown-selfdefine');
  }

  useMounted(describeOpener);
  useChange(disabled, describeOpener);
  useWatch(
    state,
    () => state.open,
    (open) => latest.current.onVisibleChange?.(open),
  );
  useExpose({
    show,
    hide,
    get visible() {
      return state.open;
    },
    set visible(open) {
      setState({ open });
    },
  });

  const owner: DropdownOwner = {
    ...{ menuId, size, placement, root, menu },
    open: state.open,
    menuListeners: { ...hovering, 'keydown.capture': pressInMenu },
    choose(command, item) {
      if (hideOnClick) setState({ open: false });
      onCommand?.(command, item);
    },
  };

  function clickMainButton(event: MouseEvent) {
    onClick?.(event);
    hide();
  }

  const content = (
    <div ref={root} className="el-dropdown" aria-disabled={disabled || undefined}>
      {splitButton ? (
        <ButtonGroup>
          <Button {...{ type, size, disabled }} onClick={clickMainButton}>
            {renderSlot(children)}
          </Button>
          <Button {...{ type, size, disabled }} className="el-dropdown__caret-button">
            <i className="el-dropdown__icon el-icon-arrow-down" />
          </Button>
        </ButtonGroup>
      ) : (
        renderSlot(children)
      )}
      {!disabled && renderSlot(dropdownSlot)}
    </div>
  );
  return <DropdownContext value={owner}>{withAttrs(rest, content)}</DropdownContext>;
});
