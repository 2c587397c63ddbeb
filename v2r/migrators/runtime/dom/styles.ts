import type { Loose } from '../types';

const visibility = new WeakMap<Element, { isShown: boolean; original: string; ref: unknown }>();

/**
 * A ref that shows or hides an element whose style has a `display` of its own. As in Vue 2.7.16,
 * any render that leaves `isShown` as it was puts that `display` back.
 */
export const show = (isShown: unknown, display: Loose) =>
  function ref(element: HTMLElement | null) {
    const last = element && visibility.get(element);
    // StrictMode and Suspense attach a ref again with no render.
    if (!element || last?.ref === ref) return;
    const [own, priority] = String(display ?? '').split(/\s*!/);
    const original = last?.original ?? (own === 'none' ? '' : own);
    visibility.set(element, { isShown: Boolean(isShown), original, ref });
    if (last?.isShown === Boolean(isShown)) element.style.setProperty('display', own, priority);
    else element.style.display = isShown ? original : 'none';
  };

const showRoot = (element: HTMLElement, { value: [isShown, display] }: Loose) => show(isShown, display)(element);

/** `show` for a component, whose ref is not its element: `<Directive use={showing} value={[isShown, display]}>`. */
export const showing = { bind: showRoot, componentUpdated: showRoot };
