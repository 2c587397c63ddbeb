import { Fragment, type FragmentInstance, type ReactNode, useInsertionEffect, useLayoutEffect } from 'react';
import { useReducer, useState } from 'react';
import { firstElement, onNewElement } from '../dom/elements';
import { finishNow, play, withoutSettings } from '../dom/playback';
import { withAttrs } from '../jsx/props';
import type { Props } from '../types';
import { childElements } from './children';
import { host } from './host';

/** Animates the element of one child as it comes and goes. */
class Stage {
  props: Props = {};
  key?: string | null;
  /** In the mode `out-in`: the old child is leaving, and the new one is held back. */
  isHolding = false;
  rerender: () => void = () => {};
  element?: HTMLElement;
  #fragment: FragmentInstance | null = null;
  #hasStarted = false;
  #display?: { isShown: boolean; original: string };
  #leaving?: HTMLElement;
  #queueRender?: () => void;

  readonly attach = (fragment: FragmentInstance) => {
    this.#fragment = fragment;
    // It tells of the elements that are there already too. A later one may be a component's new root.
    let isLater = false;
    const stop = onNewElement(fragment, () => isLater && host.afterCommit(this.sync));
    isLater = true;
    return stop;
  };

  readonly sync = (): void => {
    const isFirst = !this.#hasStarted;
    const element = firstElement(this.#fragment);
    const isNew = element !== this.element;
    this.#hasStarted = true;
    this.element = element;
    if (isNew) this.#display = undefined;
    if (!element) return;
    const phase = !isFirst ? 'enter' : this.props.appear ? 'appear' : undefined;
    if ('show' in this.props) return this.#show(element, Boolean(this.props.show), phase);
    if (!isNew || !phase) return;
    if (this.#leaving) finishNow(this.#leaving);
    host.afterCommit(play(element, phase, this.props));
  };

  #show(element: HTMLElement, isShown: boolean, phase?: 'enter' | 'appear'): void {
    const last = this.#display;
    if (last?.isShown === isShown) return;
    const original = last?.original ?? (element.style.display === 'none' ? '' : element.style.display);
    this.#display = { isShown, original };
    const apply = () => (element.style.display = isShown ? original : 'none');
    if (!phase || (!last && !isShown)) return void apply();
    const start = play(element, isShown ? phase : 'leave', this.props, isShown ? undefined : apply);
    if (isShown) apply();
    start();
  }

  /** React is about to remove the element. Once it has let go, the element returns to play its way out. */
  readonly leave = (): void => {
    const { element } = this;
    const place = new Comment();
    // Under `v-show`, Vue plays a leave when the value changes, and none when the element is removed.
    if (!this.#display) element?.after(place);
    this.element = undefined;
    host.afterRemoval(() => {
      if (!element || element.isConnected || !place.isConnected) return (place.remove(), this.#release());
      place.replaceWith((this.#leaving = element));
      // A transition needs the style that it starts from.
      element.getBoundingClientRect();
      play(element, 'leave', this.props, () => (element.remove(), this.#release()))();
    });
  };

  #release(): void {
    this.#leaving = undefined;
    if (!this.isHolding) return;
    this.isHolding = false;
    (this.#queueRender ??= host.job(() => this.rerender(), true))();
  }
}

function Actor({ stage, children }: { stage: Stage; children: ReactNode }): ReactNode {
  useInsertionEffect(() => stage.leave, [stage]);
  return children;
}

/** Plays CSS transitions as its child enters and leaves, or as `show` changes. It takes Vue's props and hooks. */
export function Transition({ children, ...props }: Props): ReactNode {
  const [stage] = useState(() => new Stage());
  stage.rerender = useReducer((count: number) => count + 1, 0)[1];
  stage.props = props;
  useLayoutEffect(() => host.afterPlacing(stage.sync));
  const [child] = childElements(children);
  if (props.mode === 'out-in' && child && child.key !== stage.key && stage.element?.isConnected) stage.isHolding = true;
  stage.key = child?.key;
  const { show: _, ...attrs } = withoutSettings(props);
  return (
    <Fragment ref={stage.attach}>
      {child && !stage.isHolding && (
        <Actor key={child.key} stage={stage}>
          {withAttrs(attrs, child)}
        </Actor>
      )}
    </Fragment>
  );
}
