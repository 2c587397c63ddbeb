import { renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';

export const Main = component<{ children?: Slot }>(function Main({ children, ...rest }) {
  return withAttrs(rest, <main className="el-main">{renderSlot(children)}</main>);
});
