import { renderSlot, withNativeEvent } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';

export interface DividerProps {
  direction?: 'horizontal' | 'vertical';
  contentPosition?: 'left' | 'center' | 'right';
  onClick?: (event: MouseEvent) => void;
  children?: Slot;
}

export const Divider = component<DividerProps>(function Divider(props) {
  const { direction = 'horizontal', contentPosition = 'center', onClick, children, ...rest } = props;
  return withAttrs(
    rest,
    <div className={`el-divider el-divider--${direction}`} onClick={withNativeEvent(onClick)}>
      {isFilled(children) && direction !== 'vertical' && (
        <div className={`el-divider__text is-${contentPosition}`}>{renderSlot(children)}</div>
      )}
    </div>,
  );
});
