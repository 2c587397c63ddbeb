import { renderSlot } from '@v2r/helpers';
import { component, mergeProps, type Slot } from '@v2r/kit';
import clsx from 'clsx';
import { useContext } from 'react';
import { Popper } from '../shared/Popper';
import { DropdownContext } from './context';

export interface DropdownMenuProps {
  visibleArrow?: boolean;
  appendToBody?: boolean;
  children?: Slot;
}

export const DropdownMenu = component<DropdownMenuProps>(function DropdownMenu(props) {
  const { visibleArrow = true, appendToBody, children, ...rest } = props;
  const { menuId, open, size, placement, root, menu, menuListeners } = useContext(DropdownContext)!;
  const className = clsx('el-dropdown-menu el-popper', size && `el-dropdown-menu--${size}`);
  return (
    <Popper
      {...mergeProps({ className, nativeOn: menuListeners }, rest)}
      {...{ open, placement, appendToBody }}
      as="ul"
      id={menuId}
      reference={() => root.current}
      elementRef={menu}
      arrow={visibleArrow}
      transition="el-zoom-in-top"
    >
      {renderSlot(children)}
    </Popper>
  );
});
