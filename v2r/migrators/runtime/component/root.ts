// A model's root element, which its own code may move elsewhere, as dialogs do to reach <body>.
import type { FragmentInstance } from 'react';
import { firstElement } from '../dom/elements';
import { keepingPlace } from '../dom/placement';

export class RootElement {
  fragment: FragmentInstance | null = null;
  /** Stands for the root while nothing is rendered, and marks the place that the root was moved to. */
  marker?: Comment;
  /** On the page while a library's component shows nothing. */
  blank?: Comment;
  /** The root of a React root follows its own element. */
  isContainerRoot = false;
  /** The element before the first render, which is the mount point, and after the last. */
  last?: ChildNode;
  private isMoved = false;

  element(): ChildNode | undefined {
    if (!this.fragment) return this.last ?? this.marker;
    return firstElement(this.fragment) ?? this.blank ?? (this.marker ??= new Comment());
  }

  /** Runs a hook. If it moves the root, later roots follow. */
  whileMovable(hook: () => void): void {
    if (this.isContainerRoot) return hook();
    const element = this.element();
    if (!element || element === this.marker || element === this.blank) hook();
    else if (keepingPlace(element, hook) && element.parentNode) element.after((this.marker ??= new Comment()));
    this.isMoved ||= Boolean(this.marker?.parentNode);
  }

  follow(): void {
    const { marker } = this;
    const element = this.isMoved && firstElement(this.fragment);
    if (!element || !marker?.parentNode || element.parentNode === marker.parentNode) return;
    keepingPlace(element, () => marker.before(element));
  }

  /** Hooks that run after the removal still want the element. */
  freeze(): void {
    this.last = this.element();
    this.fragment = null;
  }

  release(): void {
    if (this.isMoved) this.marker?.remove();
  }
}
