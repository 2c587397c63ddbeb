import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';

export interface TimelineItemProps {
  timestamp?: string;
  hideTimestamp?: boolean;
  placement?: 'top' | 'bottom';
  type?: 'primary' | 'success' | 'warning' | 'danger' | 'info' | '';
  color?: string;
  size?: 'normal' | 'large';
  icon?: string;
  dotSlot?: Slot;
  children?: Slot;
}

const NODE = 'el-timeline-item__node';

export const TimelineItem = component<TimelineItemProps>(function TimelineItem(props) {
  const { timestamp, hideTimestamp, placement = 'bottom', type, color, size = 'normal', ...others } = props;
  const { icon, dotSlot, children, ...rest } = others;
  const time = !hideTimestamp && <div className={`el-timeline-item__timestamp is-${placement}`}>{text(timestamp)}</div>;
  return withAttrs(
    rest,
    <li className="el-timeline-item">
      <div className="el-timeline-item__tail" />
      {isFilled(dotSlot) ? (
        <div className="el-timeline-item__dot">{renderSlot(dotSlot)}</div>
      ) : (
        <div className={`${NODE} ${NODE}--${size} ${NODE}--${type ?? ''}`} style={{ backgroundColor: color }}>
          {icon && <i className={`el-timeline-item__icon ${icon}`} />}
        </div>
      )}
      <div className="el-timeline-item__wrapper">
        {placement === 'top' && time}
        <div className="el-timeline-item__content">{renderSlot(children)}</div>
        {placement === 'bottom' && time}
      </div>
    </li>,
  );
});
