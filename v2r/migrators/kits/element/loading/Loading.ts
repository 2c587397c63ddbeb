import { nextTick, Runtime } from '@v2r';
import { Mask, type MaskOptions } from './Mask';

export interface LoadingOptions extends MaskOptions {
  target?: string | HTMLElement | null;
}

interface Binding {
  value: unknown;
  oldValue: unknown;
  modifiers: MaskOptions;
}

let wholePage: ServiceMask | undefined;

class ServiceMask extends Mask {
  close(): void {
    if (wholePage === this) wholePage = undefined;
    this.hide(() => this.$el.remove());
  }
}

/** Covers the page or a `target` until it is closed. The page has only one such mask at a time. */
function service({ target, fullscreen = true, ...options }: LoadingOptions = {}): ServiceMask {
  const element = (typeof target === 'string' ? document.querySelector<HTMLElement>(target) : target) ?? document.body;
  const isWhole = element === document.body;
  if (isWhole && fullscreen && wholePage) return wholePage;
  const mask = new ServiceMask(element, { ...options, fullscreen: isWhole && fullscreen });
  if (isWhole && fullscreen) wholePage = mask;
  mask.show();
  return mask;
}

const masks = new WeakMap<HTMLElement, { mask: Mask; isWanted: boolean }>();
const setting = (element: HTMLElement, name: string) => element.getAttribute(`element-loading-${name}`);

function toggle(element: HTMLElement, isWanted: boolean): void {
  const entry = Object.assign(masks.get(element)!, { isWanted });
  if (!isWanted) return entry.mask.hide();
  nextTick(() => entry.isWanted && getComputedStyle(element).display !== 'none' && entry.mask.show());
}

const directive = {
  install: (): void => void Runtime.directive('loading', directive),
  bind(element: HTMLElement, { value, modifiers }: Binding) {
    const [text, spinner, background, customClass] = ['text', 'spinner', 'background', 'custom-class'].map((name) =>
      setting(element, name),
    );
    const mask = new Mask(element, { ...modifiers, text, spinner, background, customClass });
    masks.set(element, { mask, isWanted: false });
    if (value) toggle(element, true);
  },
  componentUpdated(element: HTMLElement, { value, oldValue }: Binding) {
    const { mask } = masks.get(element)!;
    mask.setText(setting(element, 'text'));
    mask.restore();
    if (value !== oldValue) toggle(element, Boolean(value));
  },
  unbind(element: HTMLElement) {
    const entry = masks.get(element)!;
    entry.mask.$el.remove();
    if (entry.isWanted) toggle(element, false);
  },
};

export const Loading = {
  directive,
  service,
  install(): void {
    directive.install();
    Runtime.prototype.$loading = service;
  },
};
