import { cloneElement, Component, Fragment, type FragmentInstance, isValidElement, type ReactNode } from 'react';
import { useInsertionEffect } from 'react';
import { firstElement, onNewElement } from '../dom/elements';
import { keepingPlace } from '../dom/placement';
import { guarded } from '../errors';
import { mergeRefs } from '../helpers/attributes';
import { withAttrs } from '../jsx/props';
import { findAsset } from '../model/assets';
import { foreign } from '../model/foreign';
import { untracked } from '../reactivity/tracking';
import { afterCommit, Commit } from '../scheduler';
import type { Loose, Props } from '../types';
import { type Scope, ScopeContext } from './context';
import { tearDownIn } from './Instance';
import { toData } from './vnodes';

/** The element under any further directives. */
const innermost = (node: Loose): Loose => (node?.type === Directive ? innermost(node.props.children) : node);

/** `boundTo` is the path on the model that the element is bound to. A validator's directive watches it. */
function dataOf(props: Props, binding: Props, boundTo?: string): Props {
  const model = boundTo && { name: 'model', expression: boundTo, value: props.modelValue, ...props.ref?.bound };
  const isComponent = 'modelValue' in props;
  return {
    ...toData(props),
    ...(isComponent && { model }),
    directives: model && !isComponent ? [binding, model] : [binding],
  };
}

/** StrictMode and Suspense call `componentWillUnmount` of a component that stays. */
function Lifetime({ onEnd, children }: { onEnd(): void; children: ReactNode }): ReactNode {
  useInsertionEffect(() => onEnd, [onEnd]);
  return children;
}

/**
 * `<Directive use={tooltip} value={text}>` calls a directive's hooks with its child's element.
 * A class, because `update` must run before the commit changes the DOM.
 */
export class Directive extends Component<Props> {
  static contextType = ScopeContext;
  static isTransparent = true;
  static isDirective = true;
  private fragment: FragmentInstance | null = null;
  private element?: HTMLElement;
  private childModel: Loose;
  private awaitsInsertion = false;

  private call(hook: string, element: HTMLElement, previous?: Props): void {
    const { use, value, arg, modifiers = {}, expression, boundTo, children } = this.props;
    const { instance } = this.context as Scope;
    const context = this.props.context ?? instance?.model ?? instance?.parentModel();
    const found = typeof use === 'string' ? findAsset('directives', use) : use;
    const definition = typeof found === 'function' ? { bind: found, update: found } : found;
    const name = typeof use === 'string' ? use : this.props.as;
    const binding = {
      name,
      value,
      arg,
      modifiers,
      expression,
      def: definition,
      oldValue: previous?.value,
      oldArg: previous?.arg,
    };
    const data = dataOf(innermost(children)?.props ?? {}, binding, boundTo);
    const vnode = { context, elm: element, componentInstance: this.childModel, child: this.childModel, data };
    untracked(() =>
      guarded(() => void definition?.[hook]?.(element, binding, vnode, vnode), context, `directive ${hook} hook`),
    );
  }

  /** Also when a component below replaces its root. */
  private bind(): void {
    const element = firstElement(this.fragment);
    if (element === this.element) return;
    if (this.element) this.call('unbind', this.element);
    this.element = element;
    if (!element) return;
    // `bind` sees an element that is not on the page yet.
    const place = new Comment();
    element.replaceWith(place);
    this.call('bind', element);
    if (element.parentNode) place.remove();
    else place.replaceWith(element);
    this.awaitsInsertion = true;
    afterCommit(Commit.MOUNTED, () => this.insert());
  }

  private insert(): void {
    const { element } = this;
    if (element && this.awaitsInsertion) keepingPlace(element, () => this.call('inserted', element));
    this.awaitsInsertion = false;
  }

  private readonly attach = (fragment: FragmentInstance) => {
    this.fragment = fragment;
    return onNewElement(fragment, () => afterCommit(Commit.BIND, () => this.bind()));
  };

  private readonly keepModel = (model: Loose) => void (model && (this.childModel = model));

  componentDidMount(): void {
    // Queued from here, `inserted` takes its turn among the `mounted` hooks.
    afterCommit(Commit.MOUNTED, () => this.insert());
  }

  getSnapshotBeforeUpdate(previous: Props): null {
    const { element } = this;
    if (element) keepingPlace(element, () => this.call('update', element, previous));
    return null;
  }

  componentDidUpdate(previous: Props): void {
    const { element } = this;
    if (!element) return;
    afterCommit(
      Commit.BIND,
      () => element === this.element && keepingPlace(element, () => this.call('componentUpdated', element, previous)),
    );
  }

  private readonly unbind = (): void => {
    const { element } = this;
    this.fragment = null;
    this.element = undefined;
    if (element) tearDownIn(this.context as Scope, () => this.call('unbind', element));
  };

  render(): ReactNode {
    const {
      use: _use,
      as: _as,
      value: _value,
      arg: _arg,
      modifiers: _modifiers,
      expression: _expression,
      boundTo: _boundTo,
      context,
      children,
      ...attrs
    } = this.props;
    const wantsModel =
      (context || (typeof this.props.use === 'string' && foreign.find?.('directives', this.props.use))) &&
      isValidElement<Props>(children) &&
      typeof children.type !== 'string' &&
      !(children.type as Loose).isTransparent;
    const child = wantsModel
      ? cloneElement(children, { ref: mergeRefs(children.props.ref, this.keepModel) })
      : children;
    return (
      <Lifetime onEnd={this.unbind}>
        <Fragment ref={this.attach}>{withAttrs(attrs, child)}</Fragment>
      </Lifetime>
    );
  }
}
