// The settings that hold for the whole app: size, stacking order and language.
import type { Loose, Props } from '@v2r/helpers';
import { asStore, follow, host } from '@v2r/kit';
import { useState } from 'react';
import { chinese } from '../locale/zh-CN';

export type Size = 'large' | 'medium' | 'small' | 'mini' | '';

/** The app sets these as `$ELEMENT`. Changing them renders nothing again. */
export const config = {
  get size(): Size {
    return host.globals.prototype.$ELEMENT?.size ?? '';
  },
  get zIndex(): number {
    return host.globals.prototype.$ELEMENT?.zIndex || 2000;
  },
};

/** `own`, or else the app's. Element works it out again only when `own` changes. */
export function useSizeOrDefault(own?: Size): Size {
  const [last, setLast] = useState({ own, size: own || config.size });
  if (last.own === own) return last.size;
  setLast({ own, size: own || config.size });
  return own || config.size;
}

let lastZIndex: number | undefined;

export const stacking = {
  next: (): number => (lastZIndex = lastZIndex === undefined ? config.zIndex : lastZIndex + 1),
};

/** Each popup that opens takes the next one. */
export const nextZIndex = (): number => stacking.next();

type Translate = (key: string, values?: Props) => string | null | undefined;

const language = asStore<{ messages: Props; translate?: Translate }>({ messages: chinese, translate: undefined });

/** `t('el.pagination.total', { total })` */
export function t(key: string, values: Props = {}): string {
  follow(language);
  const translated = language.translate?.(key, values);
  if (translated != null) return translated;
  const message = key.split('.').reduce((at: Loose, part) => at?.[part], language.messages) ?? '';
  return String(message).replace(/\{(\w+)\}/g, (_, name) => values[name] ?? '');
}

export const i18n = (translate?: Translate): void => locale.i18n(translate);

/** Calling it is the same as `locale.use`. */
export const locale = Object.assign((messages?: Props): void => locale.use(messages), {
  t,
  use: (messages?: Props): void => void (language.messages = messages ?? language.messages),
  i18n: (translate?: Translate): void => void (language.translate = translate ?? language.translate),
});

/** Takes the options of `use(ElementUI, options)`. */
export function configure({ size = '', zIndex = 2000, locale: messages, i18n: translate }: Props = {}): void {
  host.globals.prototype.$ELEMENT = { size, zIndex };
  locale.use(messages);
  locale.i18n(translate);
}
