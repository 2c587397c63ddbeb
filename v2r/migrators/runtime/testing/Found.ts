// An element that a test has found, and what the test can ask of it or do to it.
import { act, fireEvent } from '@testing-library/react/pure';
import { camelize, capitalize } from '../names';
import { nextTick, runJobs, runPostJobs } from '../scheduler';
import type { Loose, Props } from '../types';
import { emit, propsOf, stubbed } from './stubs';

const KEYS: Record<string, [key: string, keyCode: number]> = {
  backspace: ['Backspace', 8],
  tab: ['Tab', 9],
  enter: ['Enter', 13],
  esc: ['Escape', 27],
  space: [' ', 32],
  left: ['ArrowLeft', 37],
  up: ['ArrowUp', 38],
  right: ['ArrowRight', 39],
  down: ['ArrowDown', 40],
  delete: ['Delete', 46],
};

/** The page is up to date at once, so a test need not await the result. */
export function settled(): Promise<void> {
  flush();
  return nextTick();
}

function flush(): void {
  act(() => {
    runJobs();
    runPostJobs();
  });
}

function modifierOf(name: string, type: string): Props {
  if (name === 'right' && !type.startsWith('key')) return { button: 2 };
  if (name in KEYS) return { key: KEYS[name][0], keyCode: KEYS[name][1] };
  return ['ctrl', 'shift', 'alt', 'meta'].includes(name) ? { [`${name}Key`]: true } : { key: capitalize(name) };
}

type Selector = string | object;

export class Found {
  constructor(
    private readonly lookUp: () => Element | null | undefined,
    private readonly selector: Selector,
  ) {}

  /** The early releases of Vue's test utilities showed each change at once, and tests rely on that. */
  private locate() {
    flush();
    return this.lookUp();
  }

  get element(): Loose {
    const element = this.locate();
    if (!element) throw new Error(`Nothing matches ${(this.selector as Loose).name ?? this.selector}`);
    return element;
  }

  exists(): boolean {
    return Boolean(this.locate());
  }

  /** The element itself counts, as well as those inside it. A component finds its stubs. */
  findAll(selector: Selector) {
    const own = this.locate();
    const matches = (element: Element) =>
      typeof selector === 'string' ? element.matches(selector) : stubbed.get(element)?.type === selector;
    const elements = own ? [own, ...own.querySelectorAll('*')].filter(matches) : [];
    return listOf(elements.map((element) => new Found(() => element, selector)));
  }

  find(selector: Selector): Found {
    return this.findAll(selector).wrappers[0] ?? new Found(() => null, selector);
  }

  get(selector: Selector): Found {
    return this.findAll(selector).at(0);
  }

  contains(selector: Selector): boolean {
    return this.find(selector).exists();
  }

  findComponent = this.find;
  findAllComponents = this.findAll;
  getComponent = this.get;

  /** Of a stub. */
  props(name?: string): Loose {
    const all = propsOf(stubbed.get(this.element)!.props);
    return name ? all[camelize(name)] : all;
  }

  vm: Loose = {
    $emit: (event: string, ...args: unknown[]) => {
      act(() => emit(stubbed.get(this.element)!.props, event, args));
      void settled();
    },
  };

  text(): string {
    return this.element.textContent.trim();
  }

  classes(name?: string): Loose {
    return name ? this.element.classList.contains(name) : [...this.element.classList];
  }

  attributes(name?: string): Loose {
    const all = Object.fromEntries([...this.element.attributes].map((each) => [each.localName, each.value]));
    return name ? all[name] : all;
  }

  isVisible(): boolean {
    for (let each = this.element; each; each = each.parentElement) {
      const { display, visibility } = getComputedStyle(each);
      if (display === 'none' || visibility === 'hidden') return false;
    }
    return true;
  }

  /** `event` may carry modifiers, as in `keyup.ctrl.enter`. */
  trigger(event: string, details: Props = {}): Promise<void> {
    const [type, ...modifiers] = event.split('.');
    const init = Object.assign({}, ...modifiers.map((name) => modifierOf(name, type)), details);
    const fire = Object.entries(fireEvent).find(([name]) => name.toLowerCase() === type)?.[1];
    if (this.element.disabled) return settled();
    if (fire) fire(this.element, init);
    else fireEvent(this.element, Object.assign(new Event(type, { bubbles: true }), init));
    return settled();
  }

  setValue(value: unknown): Promise<void> {
    return this.trigger(this.element.localName === 'select' ? 'change' : 'input', { target: { value } });
  }

  setChecked(checked = true): Promise<void> {
    return this.element.checked === checked ? settled() : this.trigger('click');
  }

  setSelected(): Promise<void> {
    this.element.selected = true;
    return new Found(() => this.element.closest('select'), 'select').trigger('change');
  }
}

function listOf(wrappers: Found[]) {
  return {
    wrappers,
    length: wrappers.length,
    exists: () => wrappers.length > 0,
    filter: (accepts: (found: Found) => unknown): Loose => listOf(wrappers.filter(accepts)),
    trigger: (event: string, details?: Props) => Promise.all(wrappers.map((each) => each.trigger(event, details))),
    at(index: number): Found {
      const found = wrappers.at(index);
      if (!found) throw new Error(`There is no match number ${index}: only ${wrappers.length} were found`);
      return found;
    },
  };
}
