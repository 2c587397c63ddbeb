import { cloneElement, Fragment, type FragmentInstance, useLayoutEffect, useRef, useState } from 'react';
import { observer } from '../component/observer';
import { withAttrs } from '../jsx/props';
import { firstElement, onNewElement, topElements } from '../dom/elements';
import { isParked, motions } from '../dom/placement';
import { Dep } from '../reactivity/tracking';
import { afterCommit, Commit } from '../scheduler';
import type { Loose, Props } from '../types';
import { identityOf, useChild } from './children';
import { finishNow, play, withoutSettings } from '../dom/playback';

/** Animates the top elements of one piece of JSX as they come and go. */
export class Stage {
  props: Props = {};
  fragment: FragmentInstance | null = null;
  identity?: string;
  /** In the mode `out-in`: the old child is leaving, and the new one is held back. */
  isHolding = false;
  readonly changed = new Dep();
  private hasStarted = false;
  private readonly leaving = new Map<HTMLElement, string | undefined>();
  private readonly displays = new WeakMap<HTMLElement, { shown: boolean; original: string }>();
  private heldLeave?: () => void;
  /** In the mode `in-out`: whether the next leave waits for the next enter. */
  delaysLeave = false;

  readonly attach = (fragment: FragmentInstance) => {
    this.fragment = fragment;
    return onNewElement(fragment, () => afterCommit(Commit.BIND, () => this.sync()));
  };

  sync(): void {
    const isFirst = !this.hasStarted;
    this.hasStarted = true;
    const phase = isFirst ? 'appear' : 'enter';
    const animates = !isFirst || this.props.appear || this.props.appear === '';
    for (const element of topElements(this.fragment)) {
      const isNew = !motions.has(element);
      if (isNew) this.adopt(element);
      if ('show' in this.props)
        this.show(element, Boolean(this.props.show), isNew && !animates ? undefined : isNew ? phase : 'enter');
      else if (isNew && animates && !isParked(element)) this.enter(element, phase);
    }
  }

  private adopt(element: HTMLElement): void {
    const { identity } = this;
    motions.set(element, {
      enter: () => this.enter(element, 'enter'),
      leave: (done) => {
        const start = () => this.leave(element, done, identity);
        if (this.delaysLeave) this.heldLeave = start;
        else start();
        this.delaysLeave = false;
      },
    });
  }

  private enter(element: HTMLElement, phase: 'enter' | 'appear'): void {
    // The same child is back before its last element has gone.
    for (const [old, identity] of this.leaving)
      if (identity && identity === this.identity && old !== element) finishNow(old);
    this.leaving.delete(element);
    const held = this.heldLeave;
    this.heldLeave = undefined;
    afterCommit(Commit.MOUNTED, play(element, phase, this.props, held));
  }

  private leave(element: HTMLElement, done: () => void, identity?: string): void {
    // Under `v-show`, Vue plays a leave when the value changes, and none when the element is removed.
    if (this.displays.has(element)) return done();
    this.leaving.set(element, identity);
    play(element, 'leave', this.props, () => {
      this.leaving.delete(element);
      done();
      if (!this.isHolding) return;
      this.isHolding = false;
      this.changed.notify();
    })();
  }

  private show(element: HTMLElement, shown: boolean, phase?: 'enter' | 'appear'): void {
    const last = this.displays.get(element);
    if (last?.shown === shown) return;
    const original = last?.original ?? (element.style.display === 'none' ? '' : element.style.display);
    this.displays.set(element, { shown, original });
    const apply = () => (element.style.display = shown ? original : 'none');
    if (!phase || (!last && !shown)) return void apply();
    const start = play(element, shown ? phase : 'leave', this.props, shown ? undefined : apply);
    if (shown) apply();
    start();
  }
}

export function useStage(props: Props): Stage {
  const [stage] = useState(() => new Stage());
  stage.props = props;
  useLayoutEffect(() => afterCommit(Commit.BIND, () => stage.sync()));
  return stage;
}

/** Plays CSS transitions as its child enters and leaves, or as `show` changes. */
export const Transition = Object.assign(
  observer(function Transition({ children, ...props }: Props) {
    const stage = useStage(props);
    const child: Loose = useChild(children);
    const keepsAlive = child?.type.keepsAlive;
    const kept = useChild(keepsAlive ? child.props.children : null);
    const real = keepsAlive ? kept : child;
    const identity = real ? identityOf(real) : undefined;
    const last = useRef(identity);
    const current = stage.fragment && firstElement(stage.fragment);
    if (!stage.isHolding && identity && last.current && identity !== last.current && current && !isParked(current)) {
      stage.isHolding = props.mode === 'out-in';
      stage.delaysLeave = props.mode === 'in-out';
    }
    stage.changed.depend();
    const shown = stage.isHolding ? null : real;
    last.current = stage.identity = shown ? identity : undefined;
    const { show: _, ...attrs } = withoutSettings(props);
    const content = keepsAlive ? cloneElement(child, undefined, shown) : shown;
    return <Fragment ref={stage.attach}>{withAttrs(attrs, content)}</Fragment>;
  }),
  { isTransparent: true },
);
