// Classes that Vue parents put on an element which React renders.
import clsx from 'clsx';
import type { Loose } from '../types';

/** Vue writes the whole attribute from its vnodes, and so does React from its props. This keeps both. */
export class SharedClasses {
  private added: string[] = [];
  private readonly element: Element;
  private observer?: MutationObserver;

  constructor(element: Element) {
    this.element = element;
  }

  /** The element's own classes. Vue is about to add those of `placeholder` and of the vnodes around it. */
  own(placeholder: Loose): string {
    const { element } = this;
    const own = [...element.classList].filter((name) => !this.added.includes(name));
    const inherited = [];
    for (let vnode = placeholder; vnode; vnode = vnode.parent) inherited.push(vnode.data.staticClass, vnode.data.class);
    this.added = (clsx(inherited).match(/\S+/g) ?? []).filter((name) => !own.includes(name));
    this.observer ??= new MutationObserver(() => this.added.forEach((name) => element.classList.toggle(name, true)));
    this.observer.observe(element, { attributeFilter: ['class'] });
    return own.join(' ');
  }

  release(): void {
    this.observer?.disconnect();
  }
}
