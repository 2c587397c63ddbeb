import { component, withAttrs } from '@v2r/kit';

export const Icon = component<{ name?: string }>(function Icon({ name, ...rest }) {
  return withAttrs(rest, <i className={`el-icon-${name}`} />);
});
