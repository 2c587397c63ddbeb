import { renderSlot, withNativeEvent } from '@v2r/helpers';
import { component, type Slot, Transition, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type Size, useSizeOrDefault } from '../shared/config';

export interface TagProps {
  type?: 'success' | 'info' | 'warning' | 'danger' | 'primary' | '';
  size?: Size;
  effect?: 'dark' | 'light' | 'plain';
  color?: string;
  closable?: boolean;
  hit?: boolean;
  disableTransitions?: boolean;
  onClick?: (event: MouseEvent) => void;
  onClose?: (event: MouseEvent) => void;
  children?: Slot;
}

export const Tag = component<TagProps>(function Tag(props) {
  const { type, size, effect = 'light', color, closable, hit, disableTransitions, ...others } = props;
  const { onClick, onClose, children, ...rest } = others;
  const kinds = [type, useSizeOrDefault(size), effect].map((each) => each && `el-tag--${each}`);
  function close(event: MouseEvent) {
    event.stopPropagation();
    onClose?.(event);
  }
  const tag = (
    <span
      className={clsx('el-tag', kinds, hit && 'is-hit')}
      style={{ backgroundColor: color }}
      onClick={withNativeEvent(onClick)}
    >
      {renderSlot(children)}
      {closable && <i className="el-tag__close el-icon-close" onClick={withNativeEvent(close)} />}
    </span>
  );
  return withAttrs(rest, disableTransitions ? tag : <Transition name="el-zoom-in-center">{tag}</Transition>);
});
