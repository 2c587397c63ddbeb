import { renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { createContext, type ElementType } from 'react';

export interface RowProps {
  gutter?: number;
  type?: 'flex';
  justify?: 'start' | 'end' | 'center' | 'space-around' | 'space-between';
  align?: 'top' | 'middle' | 'bottom';
  tag?: ElementType;
  children?: Slot;
}

export const GutterContext = createContext(0);

export const Row = component<RowProps>(function Row(props) {
  const { gutter = 0, type, justify = 'start', align, tag: Tag = 'div', children, ...rest } = props;
  const margin = gutter ? `-${gutter / 2}px` : undefined;
  return withAttrs(
    rest,
    <Tag
      className={clsx('el-row', justify !== 'start' && `is-justify-${justify}`, align && `is-align-${align}`, {
        'el-row--flex': type === 'flex',
      })}
      style={{ marginLeft: margin, marginRight: margin }}
    >
      <GutterContext value={gutter}>{renderSlot(children)}</GutterContext>
    </Tag>,
  );
});
