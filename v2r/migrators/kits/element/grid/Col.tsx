import { renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type ElementType, useContext } from 'react';
import { GutterContext } from './Row';

interface Extent {
  span?: number;
  offset?: number;
  push?: number;
  pull?: number;
}

export interface ColProps extends Extent, Partial<Record<'xs' | 'sm' | 'md' | 'lg' | 'xl', number | Extent>> {
  tag?: ElementType;
  children?: Slot;
}

function classesOf(prefix: string, extent?: number | Extent): string[] {
  if (typeof extent === 'number') return [`${prefix}-${extent}`];
  return Object.entries(typeof extent === 'object' ? (extent ?? {}) : {})
    .filter(([, count]) => count || count === 0)
    .map(([name, count]) => (name === 'span' ? `${prefix}-${count}` : `${prefix}-${name}-${count}`));
}

export const Col = component<ColProps>(function Col(props) {
  const { span = 24, offset, push, pull, xs, sm, md, lg, xl, tag: Tag = 'div', children, ...rest } = props;
  const gutter = useContext(GutterContext);
  const padding = gutter ? `${gutter / 2}px` : undefined;
  const responsive = Object.entries({ xs, sm, md, lg, xl }).map(([size, each]) => classesOf(`el-col-${size}`, each));
  return withAttrs(
    rest,
    <Tag
      className={clsx('el-col', classesOf('el-col', { span, offset, pull, push }), responsive)}
      style={{ paddingLeft: padding, paddingRight: padding }}
    >
      {renderSlot(children)}
    </Tag>,
  );
});
