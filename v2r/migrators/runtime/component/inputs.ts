// What the parent passed to one component: props, attributes, listeners and slots.
import { markupName } from '../dom/attributes';
import { callHandlers } from '../helpers/events';
import { answerOf } from '../dom/dispatch';
import { guarded } from '../errors';
import { camelize, eventName, hyphenate, isListener, listenerProp, passedAs, slotName, slotProp } from '../names';
import { defineReactive, observe } from '../reactivity/observe';
import { Dep } from '../reactivity/tracking';
import type { Handler, Loose, Props } from '../types';
import { occupantOf } from '../jsx/occupants';
import { alwaysFallsThrough, isAttribute } from '../jsx/props';
import { readSlots, type Slots } from './readSlots';

function shallowEqual(a: Props = {}, b: Props = {}): boolean {
  for (const name in a) {
    const same = name === 'style' || name === 'inheritedAttrs' ? shallowEqual : Object.is;
    if (!(name in b && same(a[name], b[name]))) return false;
  }
  for (const name in b) if (!(name in a)) return false;
  return true;
}

function hasSlots(props: Props): boolean {
  for (const name in props) if (slotName(name)) return true;
  return false;
}

const asPassed = (propsData: Props): Props =>
  Object.fromEntries(Object.entries(propsData).map(([name, value]) => [passedAs(name), value]));

function castBoolean(name: string, definition: Props, props: Props, key: string): Loose {
  const types = Array.isArray(definition.type) ? definition.type : [definition.type];
  const value = props[key];
  if (!types.includes(Boolean)) return value;
  if (!(key in props) && !('default' in definition)) return false;
  const prefersString = types.includes(String) && types.indexOf(String) < types.indexOf(Boolean);
  return (value === '' || value === hyphenate(name)) && !prefersString ? true : value;
}

export class Inputs {
  /** For the component's function: listeners are stable, and every slot is a prop. */
  props: Props = {};
  /** For the root element. */
  fallThrough: Props = {};
  model: Loose = null;
  instance?: { parentModel(): Loose };
  options: Props = {};
  occupant: Props = {};
  given: Props = {};
  /** The props that `options` declares, where there is no model to hold them. */
  readonly declared: Props = {};

  private undeclared: Props = {};
  private attributes: Props = {};
  private events: Props = {};
  private slotCache?: Slots;
  private readonly passing = new Dep();
  private readonly stable: Record<string, Handler> = {};
  /** The events whose `.once` listeners have run. */
  private readonly heard = new Set<string>();
  private readonly defaults: Props = {};

  /** Says whether the component must render again, for a reason that it does not track itself. */
  receive(passed: Props, propsData?: Props): boolean {
    this.occupant = occupantOf(passed);
    this.occupant.model = this.model;
    const given = (this.given = this.expandModel(passed));
    const undeclared = (this.undeclared = { ...given });
    for (const name in this.options.props) delete undeclared[passedAs(name)];
    if (this.model || this.options.props) this.setProps(propsData ? { ...given, ...asPassed(propsData) } : given);

    const previous = this.props;
    const listeners = this.stableListeners();
    const { ref: _ref, slots: _slots, listeners: _listeners, ...props } = undeclared;
    for (const name in given.slots) props[slotProp(name)] = given.slots[name];
    for (const event in listeners) props[listenerProp(event)] = listeners[event];
    if (!shallowEqual(props, previous)) this.props = props;
    if (this.model || 'inheritAttrs' in this.options) this.sortAttributes(listeners);
    if (!this.model) return this.props !== previous;

    this.slotCache = undefined;
    // Content from the parent means a render, even if it is the same text.
    return hasSlots(previous) || hasSlots(props);
  }

  private stableListeners(): Props {
    const listeners: Props = {};
    const add = (event: string) => (listeners[event] = this.stable[event] ??= this.stableListener(event));
    for (const name in this.given.listeners) add(name.replace(/\.once$/, ''));
    for (const name in this.undeclared) if (isListener(name, this.undeclared[name])) add(eventName(name));
    return listeners;
  }

  private sortAttributes(listeners: Props): void {
    const fallThrough: Props = {};
    const attributes: Props = {};
    for (const name in this.undeclared) {
      const value = this.undeclared[name];
      if (alwaysFallsThrough(name)) fallThrough[name] = value;
      else if (isAttribute(name, value)) {
        attributes[markupName(name)] = value;
        if (this.options.inheritAttrs !== false) fallThrough[name] = value;
      }
    }
    if (!shallowEqual(fallThrough, this.fallThrough)) this.fallThrough = fallThrough;
    if (shallowEqual(attributes, this.attributes) && shallowEqual(listeners, this.events)) return;
    this.attributes = attributes;
    this.events = listeners;
    this.passing.notify();
  }

  /** `{...bind()}` becomes the prop and the event that this component uses for its value. */
  private expandModel(passed: Props): Props {
    if (!passed.onModelChange || !('modelValue' in passed)) return passed;
    const { modelValue, onModelChange, ...rest } = passed;
    const { prop = 'value', event = 'input' } = this.options.model ?? {};
    const listeners = { ...rest.listeners, [event]: [onModelChange, rest.listeners?.[event]] };
    return { ...rest, [passedAs(camelize(prop))]: modelValue, listeners };
  }

  private setProps(given: Props): void {
    const $props = this.model?.$props ?? this.declared;
    const { options } = this;
    options.propsData = {};
    for (const name in options.props) if (passedAs(name) in given) options.propsData[name] = given[passedAs(name)];
    for (const name in options.props) {
      const definition = options.props[name];
      let value = castBoolean(name, definition, given, passedAs(name));
      if (value !== undefined) delete this.defaults[name];
      else if ('default' in definition) value = this.defaults[name] ??= this.defaultOf(definition);
      const isNew = !Object.hasOwn($props, name);
      $props[name] = value;
      if (isNew) defineReactive($props, name, { deep: Boolean(this.model) && !this.model.$parent });
    }
  }

  private defaultOf({ type, default: fallback }: Props): unknown {
    return observe(
      typeof fallback === 'function' && type !== Function ? fallback.call(this.model, this.model) : fallback,
    );
  }

  /** Whom an error is blamed on. Even with no model, the `errorCaptured` hooks above must hear of it. */
  private owner(): Loose {
    return this.model ?? { $parent: this.instance?.parentModel() };
  }

  /** Inline arrows would otherwise render the component each time its parent renders. */
  private stableListener(event: string): Handler {
    const call = (...args: unknown[]) =>
      this.handlersOf(event).map((handler) =>
        guarded(() => answerOf(() => handler(...args)), this.owner(), 'v-on handler'),
      )[0];
    // A transition waits for a hook that takes a second parameter.
    return Object.defineProperty(call, 'length', { value: this.handlersOf(event)[0]?.length ?? 0 });
  }

  handlersOf(event: string): Handler[] {
    const { [event]: always, [`${event}.once`]: once } = this.given.listeners ?? {};
    const callOnce = (...args: unknown[]) => this.heard.add(event) && callHandlers(once, args, this.model);
    return [always, this.undeclared[listenerProp(event)], once && !this.heard.has(event) && callOnce]
      .flat(Infinity)
      .filter((each) => typeof each === 'function');
  }

  get ref(): Loose {
    return this.given.ref;
  }

  attrs(): Props {
    this.passing.depend();
    return this.attributes;
  }

  listeners(): Props {
    this.passing.depend();
    return this.events;
  }

  slots(): Slots {
    return (this.slotCache ??= readSlots(this.undeclared));
  }
}
