import { renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';
import { useContext, useState } from 'react';
import { OptionGroupContext, SelectContext } from './options';

export interface OptionGroupProps {
  label?: string;
  disabled?: boolean;
  children?: Slot;
}

export const OptionGroup = component<OptionGroupProps>(function OptionGroup({ label, disabled, children, ...rest }) {
  const select = useContext(SelectContext);
  const [id] = useState({});
  const members = select?.options.all.filter(({ group }) => group === id) ?? [];
  const isFilteredOut = members.length > 0 && !members.some(select!.isShown);
  return withAttrs(
    rest,
    <ul className="el-select-group__wrap" style={isFilteredOut ? { display: 'none' } : undefined}>
      <li className="el-select-group__title">{label}</li>
      <li>
        <ul className="el-select-group">
          <OptionGroupContext value={{ id, disabled: Boolean(disabled) }}>{renderSlot(children)}</OptionGroupContext>
        </ul>
      </li>
    </ul>,
  );
});
