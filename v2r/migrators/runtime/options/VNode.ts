// What a library's render functions make and pass around. Only `toReact` turns these into React elements.
import type { FragmentInstance } from 'react';
import { firstElement } from '../dom/elements';
import type { Loose, Props } from '../types';

export class VNode {
  tag?: string;
  data?: Props;
  children?: VNode[];
  text?: string;
  /** The model whose markup it comes from. */
  context: Loose;
  componentOptions?: Props;
  componentInstance: Loose;
  key?: Loose;
  /** For the root of a component: the node that stands for that component. */
  parent?: VNode;
  isComment = false;
  isStatic = false;
  isOnce = false;
  /** For what a functional component made: the model that it was written in, and its scoped styles. */
  fnContext: Loose;
  fnScopeId?: string;
  /** Holds the elements of one of the app's components. */
  declare fragment?: FragmentInstance;
  declare private element?: Node;

  /** Libraries copy a node by calling its constructor, so the order is fixed. */
  constructor(
    tag?: string,
    data?: Props,
    children?: VNode[],
    text?: string,
    elm?: Node,
    context?: Loose,
    componentOptions?: Props,
  ) {
    this.tag = tag;
    this.data = data;
    this.children = children;
    this.text = text;
    this.element = elm;
    this.context = context;
    this.componentOptions = componentOptions;
    this.key = data?.key;
  }

  get elm(): Loose {
    // React hands out no text nodes, so code that sorts its slot's nodes by kind gets one like it.
    if (!this.tag) return (this.element ??= this.isComment ? new Comment(this.text) : new Text(this.text));
    return this.fragment ? firstElement(this.fragment) : (this.componentInstance?.$el ?? this.element);
  }

  set elm(element: Node) {
    this.element = element;
  }

  get child(): Loose {
    return this.componentInstance;
  }
}

// Keeps nodes out of reactive data.
Object.defineProperty(VNode.prototype, '__v_skip', { value: true });

export const textNode = (text: unknown): VNode => new VNode(undefined, undefined, undefined, String(text));

/** Holds the place of something that is not shown. */
export const emptyNode = (text = ''): VNode => Object.assign(textNode(text), { isComment: true });

export const copyOf = (node: VNode): VNode =>
  Object.assign(new VNode(), node, { children: node.children?.slice(), componentInstance: undefined });
