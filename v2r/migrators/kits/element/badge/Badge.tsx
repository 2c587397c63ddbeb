import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, Transition, withAttrs } from '@v2r/kit';
import clsx from 'clsx';

export interface BadgeProps {
  value?: string | number;
  max?: number;
  type?: 'primary' | 'success' | 'warning' | 'danger' | 'info';
  isDot?: boolean;
  hidden?: boolean;
  children?: Slot;
}

export const Badge = component<BadgeProps>(function Badge({ value, max, type, isDot, hidden, children, ...rest }) {
  const isOver = typeof value === 'number' && typeof max === 'number' && value > max;
  const kinds = { 'is-fixed': isFilled(children), 'is-dot': isDot };
  return withAttrs(
    rest,
    <div className="el-badge">
      {renderSlot(children)}
      <Transition name="el-zoom-in-center" show={!hidden && Boolean(value || value === 0 || isDot)}>
        <sup className={clsx('el-badge__content', type && `el-badge__content--${type}`, kinds)}>
          {isDot ? '' : isOver ? `${max}+` : text(value)}
        </sup>
      </Transition>
    </div>,
  );
});
