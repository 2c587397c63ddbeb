import { renderSlot } from '@v2r/helpers';
import { component, type Slot, useFields, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import type { CSSProperties } from 'react';

export interface AvatarProps {
  size?: number | 'large' | 'medium' | 'small';
  shape?: 'circle' | 'square';
  icon?: string;
  src?: string;
  srcSet?: string;
  alt?: string;
  fit?: CSSProperties['objectFit'];
  /** Called when the picture fails to load. With `false` it is not replaced by the content. */
  error?: () => unknown;
  children?: Slot;
}

export const Avatar = component<AvatarProps>(function Avatar(props) {
  const { size, shape = 'circle', icon, src, srcSet, alt, fit = 'cover', error, children, ...rest } = props;
  const [state, setState] = useFields({ isBroken: false });
  const kinds = [typeof size === 'string' && size, icon && 'icon', shape].map((each) => each && `el-avatar--${each}`);
  const fail = () => setState({ isBroken: error?.() !== false });
  const content = icon ? <i className={icon} /> : renderSlot(children);
  return withAttrs(
    rest,
    <span
      className={clsx('el-avatar', kinds)}
      style={typeof size === 'number' ? { height: size, width: size, lineHeight: `${size}px` } : undefined}
    >
      {src && !state.isBroken ? <img {...{ src, srcSet, alt }} style={{ objectFit: fit }} onError={fail} /> : content}
    </span>,
  );
});
