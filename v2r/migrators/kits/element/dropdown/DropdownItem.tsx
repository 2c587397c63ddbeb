import { renderSlot } from '@v2r/helpers';
import { component, type Slot, splitAttrs, useExpose, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useContext } from 'react';
import { DropdownContext } from './context';

export interface DropdownItemProps {
  /** What the dropdown's `onCommand` gets. */
  command?: unknown;
  disabled?: boolean;
  divided?: boolean;
  icon?: string;
  children?: Slot;
}

export const DropdownItem = component<DropdownItemProps>(function DropdownItem(props) {
  const { command, disabled, divided, icon, children, ...rest } = props;
  const dropdown = useContext(DropdownContext);
  const self = useExpose({ command, disabled, $attrs: splitAttrs(rest)[0] });
  return withAttrs(
    rest,
    <li
      className={clsx('el-dropdown-menu__item', {
        'is-disabled': disabled,
        'el-dropdown-menu__item--divided': divided,
      })}
      aria-disabled={disabled || undefined}
      tabIndex={disabled ? undefined : -1}
      onClick={() => dropdown?.choose(command, self)}
    >
      {icon && <i className={icon} />}
      {renderSlot(children)}
    </li>,
  );
});
