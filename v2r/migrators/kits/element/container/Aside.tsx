import { css, renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';

export const Aside = component<{ width?: string; children?: Slot }>(function Aside(props) {
  const { width = '300px', children, ...rest } = props;
  return withAttrs(
    rest,
    <aside className="el-aside" style={css({ width })}>
      {renderSlot(children)}
    </aside>,
  );
});
