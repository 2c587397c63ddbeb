// The content that a test gives to a slot or a stub as HTML.
import { createElement, Fragment, type ReactNode } from 'react';
import { toAttributes } from '../dom/attributes';
import { text } from '../helpers/values';
import type { Loose, Props } from '../types';

const filled = (content: string, scope: Props) =>
  content.replace(/{{(.*?)}}/g, (_, path: string) =>
    text(
      path
        .trim()
        .split('.')
        .reduce((at, key) => at[key], scope),
    ),
  );

function toReact(node: Loose, scope: Props, given: Props): ReactNode {
  if (!(node instanceof Element)) return node instanceof Text ? filled(node.data, given) : null;
  const name = node.getAttribute('slot-scope');
  const inner = name ? { [name]: scope } : given;
  const nodes = [...(node instanceof HTMLTemplateElement ? node.content : node).childNodes];
  const children = nodes.map((each) => toReact(each, scope, inner));
  if (node.localName === 'template') return createElement(Fragment, null, ...children);
  const attributes = [...node.attributes].filter((each) => each.name !== 'slot-scope');
  const props = toAttributes(Object.fromEntries(attributes.map((each) => [each.name, each.value])), node.localName);
  return createElement(node.localName, props, ...children);
}

/** `{{ props.name }}` shows a value of `scope`, which `slot-scope` may give another name. */
export function fromMarkup(markup: string | string[], scope: Props = {}): ReactNode {
  const holder = Object.assign(document.createElement('template'), { innerHTML: [markup].flat().join('') });
  return toReact(holder, scope, { props: scope });
}
