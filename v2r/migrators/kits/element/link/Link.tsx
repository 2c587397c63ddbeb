import { rawAttributes, renderSlot, withNativeEvent } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';

export interface LinkProps {
  type?: 'default' | 'primary' | 'success' | 'warning' | 'danger' | 'info';
  href?: string;
  icon?: string;
  underline?: boolean;
  disabled?: boolean;
  /** Not called for a link with an `href`. */
  onClick?: (event: MouseEvent) => void;
  iconSlot?: Slot;
  children?: Slot;
}

export const Link = component<LinkProps>(function Link(props) {
  const { type = 'default', href, icon, underline = true, disabled, onClick, iconSlot, children, ...rest } = props;
  return withAttrs(
    rest,
    <a
      className={clsx('el-link', type && `el-link--${type}`, disabled ? 'is-disabled' : underline && 'is-underline')}
      ref={rawAttributes({ href: disabled ? null : href })}
      onClick={disabled || href ? undefined : withNativeEvent(onClick)}
    >
      {icon && <i className={icon} />}
      {isFilled(children) && <span className="el-link--inner">{renderSlot(children)}</span>}
      {renderSlot(iconSlot)}
    </a>,
  );
});
