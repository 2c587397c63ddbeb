import { createElement, isValidElement, type ReactNode } from 'react';
import { Model } from '../model/Model';
import type { Loose, Props } from '../types';
import { Blank } from './Blank';
import { flatten } from './children';
import { compiledCreateElementIn, createElementIn } from './createElement';
import { NodeInputs } from './NodeInputs';
import { renderHelpers } from './renderHelpers';
import { Sequence } from './toReact';
import { emptyNode, type VNode } from './VNode';

/** `$parent` and `$children` lead past an abstract component. */
function skipAbstract(model: Loose): void {
  const { $parent: parent } = model;
  if (parent?.$options.abstract && parent.$parent) model.$parent = parent.$parent;
  if (!parent || !model.$options.abstract) return;
  model.$children = parent.$children;
  model.$once('hook:beforeCreate', () => parent.$children.splice(parent.$children.indexOf(model), 1));
}

/** The model of a library's component. It is passed nodes and renders nodes, where the app's have React elements. */
export class LibraryModel extends Model {
  _prepare(passed?: Props): void {
    const inputs = (this._instance.inputs = new NodeInputs());
    const members = {
      $vnode: undefined,
      $slots: {},
      $scopedSlots: {},
      $createElement: createElementIn(this),
      _c: compiledCreateElementIn(this),
      _vnode: null,
      _staticTrees: null,
      _sequence: new Sequence(),
    };
    for (const [name, value] of Object.entries(members))
      Object.defineProperty(this, name, { value, writable: true, configurable: true });
    skipAbstract(this);
    // A library that imports no base class takes it from one of these.
    const Base = (this.$options._base = LibraryModel.prototype.constructor);
    Object.defineProperty(this.$root, 'constructor', {
      value: this.$root instanceof LibraryModel ? this.$root.constructor : Base,
      configurable: true,
    });
    if (passed) inputs.link(this, passed.node);
  }

  _draw(): ReactNode {
    const { render, template, name = 'A component' } = this.$options;
    if (template && !render) throw new Error(`${name} of a translated library makes its template while the app runs.`);
    const result = render?.call(this, this.$createElement);
    const roots = Array.isArray(result) || isValidElement(result) ? flatten(result, this)! : [result];
    const root: VNode = roots.length === 1 && roots[0] && typeof roots[0] === 'object' ? roots[0] : emptyNode();
    root.parent = this.$vnode;
    this._vnode = root;
    return this._sequence.render([root], this)[0] ?? createElement(Blank, { root: this._instance.root });
  }
}

Object.assign(LibraryModel.prototype, renderHelpers);
