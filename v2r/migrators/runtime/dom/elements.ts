// The elements that a piece of JSX put on the page, found without a wrapper around them.
import type { FragmentInstance } from 'react';
import type { Loose } from '../types';
import { isParked, rendered } from './placement';

export function topElements(fragment: FragmentInstance | null | undefined): HTMLElement[] {
  const found: Node[] = [];
  const collector: Loose = { observe: (node: Node) => found.push(node), unobserve() {} };
  fragment?.observeUsing(collector);
  fragment?.unobserveUsing(collector);
  return found.map(rendered).filter((node) => node instanceof Element) as HTMLElement[];
}

/** Calls back during each commit that adds a top element. Returns the way to stop. */
export function onNewElement(fragment: FragmentInstance, callback: () => void): () => void {
  const observer: Loose = { observe: callback, unobserve() {} };
  fragment.observeUsing(observer);
  return () => fragment.unobserveUsing(observer);
}

/** The one top element that is on show, or else the first. */
export function firstElement(fragment: FragmentInstance | null | undefined): HTMLElement | undefined {
  const elements = topElements(fragment);
  return elements.find((element) => !isParked(element)) ?? elements[0];
}
