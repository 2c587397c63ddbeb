import type { Common } from '@v2r/kit';
import clsx from 'clsx';
import type { Ref } from 'react';
import { Popper, type PopperHandle, type PopperProps } from '../shared/Popper';

export type Effect = 'dark' | 'light';

interface BubbleProps extends PopperProps, Common {
  id: string;
  effect?: Effect;
  ref?: Ref<PopperHandle>;
}

/** The part of a tooltip that pops up. It is rendered from the moment that it first opens. */
export function Bubble({ effect = 'dark', className, ...rest }: BubbleProps) {
  return (
    <Popper
      appear
      arrow
      boundariesPadding={10}
      transition="el-fade-in-linear"
      role="tooltip"
      aria-hidden={String(!rest.open)}
      className={clsx('el-tooltip__popper', `is-${effect}`, className)}
      {...rest}
    />
  );
}
