import { cloneElement } from 'react';
import { childElements, component, type Slot } from '@v2r/kit';
import { CollapseTransition as Folding } from '../shared/CollapseTransition';

/** Folds its child as that comes and goes, or as its style turns to `display: none` and back. */
export const CollapseTransition = component<{ children?: Slot }>(function CollapseTransition({ children, ...rest }) {
  const [child] = childElements(children);
  const { display, ...style } = child?.props.style ?? {};
  if (!child || !('display' in (child.props.style ?? {}))) return <Folding {...rest}>{child}</Folding>;
  return (
    <Folding {...rest} show={display !== 'none'}>
      {cloneElement(child, { style: display === 'none' ? style : child.props.style })}
    </Folding>
  );
});
