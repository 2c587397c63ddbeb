import { createElement, Fragment, useLayoutEffect } from 'react';
import { observer } from '../component/observer';
import { withAttrs } from '../jsx/props';
import { toVNodes } from '../component/vnodes';
import { topElements } from '../dom/elements';
import { queueLastJob } from '../scheduler';
import type { Props } from '../types';
import { finishEntering, toggleClasses, whenFinished, withoutSettings } from '../dom/playback';
import { useStage } from './Transition';

function animatesMoves(sample: HTMLElement, moveClass: string): boolean {
  const probe = sample.cloneNode() as HTMLElement;
  probe.classList.add(...moveClass.split(/\s+/));
  probe.style.display = 'none';
  sample.after(probe);
  const { transitionProperty, transitionDuration } = getComputedStyle(probe);
  probe.remove();
  return /\b(transform|all)\b/.test(transitionProperty) && /[1-9]/.test(transitionDuration);
}

/** Puts each element back where it was with a transform, then lets CSS carry it to its new place. */
function slide(before: Map<HTMLElement, DOMRect>, moveClass: string): void {
  const elements = [...before.keys()].filter((element) => element.isConnected);
  if (!elements.length || !animatesMoves(elements[0], moveClass)) return;
  const offsets = elements.map((element) => {
    finishEntering(element);
    toggleClasses(element, moveClass, false);
    const [from, to] = [before.get(element)!, element.getBoundingClientRect()];
    return { element, x: from.left - to.left, y: from.top - to.top };
  });
  const moved = offsets.filter(({ x, y }) => x || y);
  for (const { element, x, y } of moved)
    Object.assign(element.style, { transform: `translate(${x}px,${y}px)`, transitionDuration: '0s' });
  document.body.getBoundingClientRect();
  for (const { element } of moved) {
    toggleClasses(element, moveClass, true);
    Object.assign(element.style, { transform: '', transitionDuration: '' });
    whenFinished(element, 'transition', () => toggleClasses(element, moveClass, false));
  }
}

/** An element whose keyed children enter, leave and move with transitions. */
export const TransitionGroup = observer(function TransitionGroup({ tag, children, ...props }: Props) {
  const stage = useStage(props);
  const before = new Map(topElements(stage.fragment).map((element) => [element, element.getBoundingClientRect()]));
  useLayoutEffect(() => {
    const staying = new Set(topElements(stage.fragment));
    for (const element of before.keys()) if (!staying.has(element)) before.delete(element);
    queueLastJob(() => slide(before, props.moveClass ?? `${props.name ?? 'v'}-move`));
  });
  const keyed = toVNodes(typeof children === 'function' ? children() : children).filter(
    (node) => node.tag && node.key !== null,
  );
  return withAttrs(
    withoutSettings(props),
    createElement(tag || 'span', null, <Fragment ref={stage.attach}>{keyed}</Fragment>),
  );
});
