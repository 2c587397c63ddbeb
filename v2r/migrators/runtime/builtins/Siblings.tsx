// Vue pairs the unkeyed children of two renders by their tags, where React pairs them by their places.
import { cloneElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { useInsertionEffect, useRef } from 'react';
import { inPlaceOf } from '../jsx/occupants';
import { isScopeId } from '../names';
import type { Loose, Props } from '../types';
import { innermost } from './children';

interface Child {
  node: Loose;
  /** Two children are alike to Vue if these are equal. */
  traits: unknown[];
  id?: number;
}

const TEXT_INPUT = /^(text|number|password|search|email|tel|url)$/;

function traitsOf(element: ReactElement<Props>, list: string): unknown[] {
  const inner = innermost(element);
  const { type, props } = inner;
  const isBare = Object.keys(props).every((name) => name === 'children' || isScopeId(name));
  const hasData = typeof type !== 'string' || inner !== element || !isBare;
  const control = type === 'input' && (TEXT_INPUT.test(props.type) ? 'text' : props.type);
  return [type, `${list}:${element.key ?? inner.key}`, hasData, control];
}

/** `list` names the loop that a node comes from, since keys are unique only within one. */
function flatten(node: Loose, into: Child[], list = '', path = ''): Child[] {
  const last = into.at(-1);
  if (Array.isArray(node)) {
    node.forEach((each, index) => flatten(each, into, path && each?.key != null ? path : list, `${path}.${index}`));
  } else if (isValidElement<Props>(node)) {
    if (node.type !== Fragment) into.push({ node, traits: traitsOf(node, list) });
    else flatten(node.props.children, into, node.key === null ? list : `${list}/${node.key}`, path);
  } else if (node === null || typeof node === 'boolean') into.push({ node: null, traits: ['#comment'] });
  else if (node !== undefined && last?.traits[0] === '#text') last.node += String(node);
  else if (node !== undefined) into.push({ node: String(node), traits: ['#text'] });
  return into;
}

const isAlike = (a: Child, b: Child) => a.traits.every((trait, index) => trait === b.traits[index]);

/** Tries the ends of both lists first, and then looks for the first new child among all the old. */
function pair(before: Child[], now: Child[]): void {
  const [old, fresh] = [[...before], [...now]];
  while (old.length && fresh.length) {
    const ends = [
      [0, 0],
      [old.length - 1, fresh.length - 1],
      [0, fresh.length - 1],
      [old.length - 1, 0],
    ];
    const [from, to] = ends.find(([a, b]) => isAlike(old[a], fresh[b])) ?? [
      old.slice(0, -1).findIndex((each) => isAlike(each, fresh[0])),
      0,
    ];
    const [child] = fresh.splice(to, 1);
    if (from >= 0) child.id = old.splice(from, 1)[0].id;
  }
}

/** Lets an unkeyed child take over the element and the state of another of its tag, where Vue would. */
export function Siblings({ children }: { children?: ReactNode }): ReactNode {
  const last = useRef({ children: [] as Child[], id: 0 }).current;
  const now = flatten(children, []);
  pair(last.children, now);
  useInsertionEffect(() => void (last.children = now));
  return now.map((child) => {
    const key = (child.id ??= ++last.id);
    const { node } = child;
    return isValidElement<Props>(node) ? inPlaceOf(node, cloneElement(node, { key })) : node;
  });
}
Siblings.isTransparent = true;
Siblings.isGroup = true;
