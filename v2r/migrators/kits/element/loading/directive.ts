import { host, nextTick } from '@v2r/kit';
import { Mask, type MaskOptions } from './Mask';

interface Binding {
  value: unknown;
  oldValue?: unknown;
  modifiers?: MaskOptions;
}

const masks = new WeakMap<HTMLElement, { mask: Mask; isWanted: boolean }>();
const setting = (element: HTMLElement, name: string) => element.getAttribute(`element-loading-${name}`);

function toggle(element: HTMLElement, isWanted: boolean): void {
  const entry = Object.assign(masks.get(element)!, { isWanted });
  if (!isWanted) return entry.mask.hide();
  nextTick(() => entry.isWanted && getComputedStyle(element).display !== 'none' && entry.mask.show());
}

export const directive = {
  install: (): void => void host.globals.directive('loading', directive),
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
