import { css, renderSlot, withAttrs } from '@v2r';
import { component, type Slot } from '@v2r/kit';

export const Footer = component<{ height?: string; children?: Slot }>(function Footer(props) {
  const { height = '60px', children, ...rest } = props;
  return withAttrs(
    rest,
    <footer className="el-footer" style={css({ height })}>
      {renderSlot(children)}
    </footer>,
  );
});
