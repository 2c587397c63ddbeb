import type { Slot } from '@v2r/kit';
import type { CSSProperties } from 'react';

export interface Looks {
  labelStyle?: CSSProperties | string;
  contentStyle?: CSSProperties | string;
  labelClassName?: string;
  contentClassName?: string;
}

export interface DescriptionsItemProps extends Looks {
  label?: string;
  span?: number;
  labelSlot?: Slot;
  children?: Slot;
}

/** The `Descriptions` directly around it reads its props and renders its cells. */
export const DescriptionsItem = (_: DescriptionsItemProps) => null;
