import { renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';

export const ButtonGroup = component<{ children?: Slot }>(function ButtonGroup({ children, ...rest }) {
  return withAttrs(rest, <div className="el-button-group">{renderSlot(children)}</div>);
});
