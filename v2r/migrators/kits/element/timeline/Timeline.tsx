import { renderSlot } from '@v2r/helpers';
import { childElements, component, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { Children } from 'react';

export const Timeline = component<{ reverse?: boolean; children?: Slot }>(function Timeline(props) {
  const { reverse, children, ...rest } = props;
  return withAttrs(
    rest,
    <ul className={clsx('el-timeline', reverse && 'is-reverse')}>
      {reverse ? Children.toArray(childElements(children)).reverse() : renderSlot(children)}
    </ul>,
  );
});
