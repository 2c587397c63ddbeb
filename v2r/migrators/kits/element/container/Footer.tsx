import { css, renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';

export const Footer = component<{ height?: string; children?: Slot }>(function Footer(props) {
  const { height = '60px', children, ...rest } = props;
  return withAttrs(
    rest,
    <footer className="el-footer" style={css({ height })}>
      {renderSlot(children)}
    </footer>,
  );
});
