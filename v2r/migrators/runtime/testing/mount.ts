// Renders with Testing Library for tests that were written for Vue's test utilities.
// New tests can use Testing Library directly.
import { render } from '@testing-library/react/pure';
import { type ComponentType, createElement, type ReactNode } from 'react';
import { playback } from '../dom/playback';
import { toProps } from '../jsx/props';
import { camelize, listenerProp, passedAs, slotProp } from '../names';
import { nextTick } from '../scheduler';
import type { Handler, Loose, Props } from '../types';
import { Found, settled } from './Found';
import { fromMarkup } from './markup';
import { RouterLinkStub, stubOut } from './stubs';

export interface Options extends Props {
  propsData?: Props;
  attrs?: Props;
  listeners?: Record<string, Handler>;
  slots?: Record<string, string | string[]>;
  scopedSlots?: Record<string, string>;
  stubs?: string[] | Props;
  wrapper?: ComponentType<{ children: ReactNode }>;
}

export interface Known {
  /** Those that the test asks about. */
  events?: string[];
  /** Each tag to stub, with the names that its component may have. */
  stubs?: Record<string, string[]>;
}

function chooseStubs({ stubs: given = {} }: Options, { stubs = {} }: Known): void {
  const wanted = Object.entries(stubs).map(([tag, names]) => {
    const stub = (given as Props)[tag];
    const markup = typeof stub === 'string' ? stub : stub?.template;
    return { tag, names, content: markup && fromMarkup(markup), isLink: stub === RouterLinkStub };
  });
  stubOut(wanted);
  // Vue's test utilities stub transitions unless the test asks for them.
  playback.isOn = ['transition', 'transition-group'].some((tag) => (given as Props)[tag] === false);
}

function slotsOf({ slots = {}, scopedSlots = {} }: Options): Props {
  return Object.fromEntries([
    ...Object.entries(slots).map(([name, markup]) => [slotProp(name), fromMarkup(markup)]),
    ...Object.entries(scopedSlots).map(([name, markup]) => [
      slotProp(name),
      (scope: Props) => fromMarkup(markup, scope),
    ]),
  ]);
}

export function mount(component: ComponentType<Loose>, options: Options = {}, known: Known = {}) {
  const emitted: Record<string, unknown[][]> = {};
  const listeners = Object.entries(options.listeners ?? {});
  const props: Props = { ...toProps(options.attrs), ...slotsOf(options) };
  for (const event of [...(known.events ?? []), ...listeners.map(([name]) => name)]) {
    props[listenerProp(event)] = (...payload: unknown[]) => {
      (emitted[event] ??= []).push(payload);
      for (const [name, listener] of listeners) if (name === event) listener(...payload);
    };
  }
  function elementWith(given: Props = {}) {
    for (const [name, value] of Object.entries(given)) props[passedAs(camelize(name))] = value;
    return createElement(component, props);
  }

  chooseStubs(options, known);
  const { container, rerender, unmount } = render(elementWith(options.propsData), { wrapper: options.wrapper });
  void settled();
  const root = new Found(() => container.firstElementChild, 'the root element');
  return Object.assign(root, {
    // A component exists even while it renders nothing.
    exists: () => container.isConnected,
    text: () => new Found(() => container, 'the container').text(),
    emitted: (event?: string) => (event ? emitted[event] : emitted),
    setProps(changed: Props) {
      rerender(elementWith(changed));
      return settled();
    },
    destroy() {
      unmount();
      container.remove();
      void settled();
    },
    vm: {
      $nextTick: nextTick,
      $on: (event: string, listener: Handler) => void listeners.push([event, listener]),
    } as Loose,
  });
}
