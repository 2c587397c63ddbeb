import { type Loose, renderSlot } from '@v2r/helpers';
import { childElements, component, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useState } from 'react';
import { Footer } from './Footer';
import { Header } from './Header';

export interface ContainerProps {
  /** Without it, a header or footer among the first children makes it vertical. */
  direction?: 'horizontal' | 'vertical';
  children?: Slot;
}

const isBand = ({ type, props }: Loose): boolean =>
  type?.isTransparent ? isBand(props.children ?? {}) : type === Header || type === Footer;

export const Container = component<ContainerProps>(function Container({ direction, children, ...rest }) {
  const [hasBands] = useState(() => childElements(children).some(isBand));
  const isVertical = direction === 'vertical' || (direction !== 'horizontal' && hasBands);
  return withAttrs(
    rest,
    <section className={clsx('el-container', isVertical && 'is-vertical')}>{renderSlot(children)}</section>,
  );
});
