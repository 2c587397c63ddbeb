import { css, renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';

export const Header = component<{ height?: string; children?: Slot }>(function Header(props) {
  const { height = '60px', children, ...rest } = props;
  return withAttrs(
    rest,
    <header className="el-header" style={css({ height })}>
      {renderSlot(children)}
    </header>,
  );
});
