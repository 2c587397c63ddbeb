// Renders with Testing Library for tests that were written for Vue's test utilities.
// New tests can use Testing Library directly.
import { render } from '@testing-library/react/pure';
import { type ComponentType, createElement } from 'react';
import { camelize, listenerProp, passedAs } from '../names';
import { nextTick } from '../scheduler';
import type { Handler, Loose, Props } from '../types';
import { Found, settled } from './Found';

interface Options {
  propsData?: Props;
  listeners?: Record<string, Handler>;
}

/** `events` names those that the test will ask about. */
export function mount(component: ComponentType<Loose>, options: Options = {}, events: string[] = []) {
  const emitted: Record<string, unknown[][]> = {};
  const listeners = Object.entries(options.listeners ?? {});
  const props: Props = {};
  for (const event of [...events, ...listeners.map(([name]) => name)]) {
    props[listenerProp(event)] = (...payload: unknown[]) => {
      (emitted[event] ??= []).push(payload);
      for (const [name, listener] of listeners) if (name === event) listener(...payload);
    };
  }
  function elementWith(given: Props = {}) {
    for (const [name, value] of Object.entries(given)) props[passedAs(camelize(name))] = value;
    return createElement(component, props);
  }

  const { container, rerender, unmount } = render(elementWith(options.propsData));
  void settled();
  const root = new Found(() => container.firstElementChild, 'the root element');
  return Object.assign(root, {
    // A component exists even while it renders nothing.
    exists: () => container.isConnected,
    text: () => container.textContent.trim(),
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
    },
  });
}
