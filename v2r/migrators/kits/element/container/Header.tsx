import { css, renderSlot, withAttrs } from '@v2r';
import { component, type Slot } from '@v2r/kit';

export const Header = component<{ height?: string; children?: Slot }>(function Header(props) {
  const { height = '60px', children, ...rest } = props;
  return withAttrs(
    rest,
    <header className="el-header" style={css({ height })}>
      {renderSlot(children)}
    </header>,
  );
});
