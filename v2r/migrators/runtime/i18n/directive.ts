// `v-t`: the element's text is a message.
import { watch } from '../reactivity/watch';
import type { I18n } from './I18n';
import type { Loose } from './types';

function textOf(i18n: I18n | undefined, value: Loose): string | undefined {
  const { path, locale, args, choice } = typeof value === 'string' ? ({ path: value } as Loose) : (value ?? {});
  if (!path) return undefined;
  const rest = [locale, args].filter(Boolean);
  return choice == null ? i18n?.t(path, ...rest) : i18n?.tc(path, choice, ...rest);
}

const bound = new WeakMap<Element, { stop(): void; i18n?: I18n }>();

export function translated(appI18n: () => I18n | undefined) {
  function show(element: Element, { value }: Loose, { context }: Loose): void {
    const i18n = context?.$i18n ?? appI18n();
    const write = (text?: string) => text === undefined || text === element.textContent || (element.textContent = text);
    bound.get(element)?.stop();
    bound.set(element, { i18n, stop: watch(() => textOf(i18n, value), write, { immediate: true }) });
  }
  function unbind(element: Element, { modifiers }: Loose): void {
    const { stop, i18n } = bound.get(element)!;
    stop();
    if (!modifiers.preserve && !i18n?.preserveDirectiveContent) element.textContent = '';
  }
  return { bind: show, update: show, unbind };
}
