// What the parent passed to one component: props, attributes, listeners and slots.
import { markupName } from '../dom/attributes';
import { callHandlers } from '../dom/events';
import { guarded } from '../errors';
import { camelize, eventName, hyphenate, isListener, listenerProp, passedAs, slotProp } from '../names';
import { defineReactive, observe } from '../reactivity/observe';
import { Dep } from '../reactivity/tracking';
import type { Handler, Loose, Props } from '../types';
import { occupantOf } from './occupants';
import { alwaysFallsThrough, isAttribute } from './props';
import { readSlots, type Slots } from './slots';

export function shallowEqual(a: Props = {}, b: Props = {}): boolean {
  const names = Object.keys(a);
  const same = (name: string) =>
    name === 'style' || name === 'inheritedAttrs' ? shallowEqual(a[name], b[name]) : Object.is(a[name], b[name]);
  return names.length === Object.keys(b).length && names.every((name) => name in b && same(name));
}

const pick = (props: Props, wanted: (name: string, value: unknown) => unknown): Props =>
  Object.fromEntries(Object.entries(props).filter(([name, value]) => wanted(name, value)));

function castBoolean(name: string, { type, ...definition }: Props, props: Props, key: string): Loose {
  const types = [type].flat();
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
  options: Props = {};
  occupant: Props = {};

  private given: Props = {};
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
    this.occupant = Object.assign(occupantOf(passed), { model: this.model });
    const given = (this.given = this.expandModel(passed));
    if (this.model)
      this.setProps({
        ...given,
        ...Object.fromEntries(Object.entries(propsData ?? {}).map(([name, value]) => [passedAs(name), value])),
      });
    const declared = Object.keys(this.options.props ?? {}).map(passedAs);
    const undeclared = (this.undeclared = pick(given, (name) => !declared.includes(name)));
    const previous = this.props;
    const props = pick(undeclared, (name) => !['ref', 'slots', 'listeners'].includes(name));
    for (const [name, slot] of Object.entries(given.slots ?? {})) props[slotProp(name)] = slot;
    const events = Object.keys(given.listeners ?? {}).map((name) => name.replace(/\.once$/, ''));
    for (const [name, value] of Object.entries(undeclared)) if (isListener(name, value)) events.push(eventName(name));
    const listeners = Object.fromEntries(events.map((event) => [event, this.stableListener(event)]));
    for (const event of events) props[listenerProp(event)] = listeners[event];
    if (!shallowEqual(props, previous)) this.props = props;
    if (!this.model) return this.props !== previous;

    const attributes = pick(undeclared, isAttribute);
    const fallThrough = {
      ...pick(undeclared, alwaysFallsThrough),
      ...(this.options.inheritAttrs !== false && attributes),
    };
    if (!shallowEqual(fallThrough, this.fallThrough)) this.fallThrough = fallThrough;
    const named = Object.fromEntries(Object.entries(attributes).map(([name, value]) => [markupName(name), value]));
    if (!shallowEqual(named, this.attributes) || !shallowEqual(listeners, this.events)) {
      [this.attributes, this.events] = [named, listeners];
      this.passing.notify();
    }
    this.slotCache = undefined;
    const slotsOf = (all: Props) => pick(all, (name) => name === 'children' || name.endsWith('Slot'));
    // Content from the parent means a render, even if it is the same text.
    return Object.keys({ ...slotsOf(previous), ...slotsOf(props) }).length > 0;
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
    const { $props, $parent } = this.model;
    const passed = Object.keys(this.options.props ?? {}).filter((name) => passedAs(name) in given);
    this.options.propsData = Object.fromEntries(passed.map((name) => [name, given[passedAs(name)]]));
    for (const [name, definition] of Object.entries<Props>(this.options.props ?? {})) {
      let value = castBoolean(name, definition, given, passedAs(name));
      if (value !== undefined) delete this.defaults[name];
      else if ('default' in definition) value = this.defaults[name] ??= this.defaultOf(definition);
      const isNew = !Object.hasOwn($props, name);
      $props[name] = value;
      if (isNew) defineReactive($props, name, { deep: !$parent });
    }
  }

  private defaultOf({ type, default: fallback }: Props): unknown {
    return observe(
      typeof fallback === 'function' && type !== Function ? fallback.call(this.model, this.model) : fallback,
    );
  }

  /** Inline arrows would otherwise render the component each time its parent renders. */
  private stableListener(event: string): Handler {
    const call = (...args: unknown[]) =>
      this.handlersOf(event).map((handler) => guarded(() => handler(...args), this.model, 'v-on handler'))[0];
    // A transition waits for a hook that takes a second parameter.
    return (this.stable[event] ??= Object.defineProperty(call, 'length', {
      value: this.handlersOf(event)[0]?.length ?? 0,
    }));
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
