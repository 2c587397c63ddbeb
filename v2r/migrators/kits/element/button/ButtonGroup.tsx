import { renderSlot, withAttrs } from '@v2r';
import { component, type Slot } from '@v2r/kit';

export const ButtonGroup = component<{ children?: Slot }>(function ButtonGroup({ children, ...rest }) {
  return withAttrs(rest, <div className="el-button-group">{renderSlot(children)}</div>);
});
