// One translation: the search through locales, linked messages and missing keys.
import type { I18n } from './I18n';
import { fillIn, isPlain, localeChain, valueAt } from './messages';
import type { Locale, Loose, Values } from './types';

export interface Request {
  i18n: I18n;
  locale: Locale;
  values?: Values;
  /** The model that asks, for the `missing` handler. */
  model?: unknown;
  /** Give the pieces, not a string: the values may be elements. */
  pieces?: boolean;
}

const LINK = /@(?:\.([a-zA-Z]+))?:(?:([\w\-|./]+)|\(([\w\-:|./]+)\))/g;

const MODIFIERS: Record<string, (text: string) => string> = {
  upper: (text) => text.toLocaleUpperCase(),
  lower: (text) => text.toLocaleLowerCase(),
  capitalize: (text) => text.charAt(0).toLocaleUpperCase() + text.slice(1),
};

/** The translation from the first locale that has the key, or null. */
export function translate(key: string, request: Request): Loose {
  for (const locale of localeChain(request.locale, request.i18n.fallbackLocale)) {
    const result = translateIn(key, { ...request, locale }, [key]);
    if (result !== null && result !== undefined) return result;
  }
  return null;
}

/** What stands for a key that no locale has. `args` are those that the caller passed. */
export function substitute(key: string, request: Request, args: Loose[]): Loose {
  const { i18n, locale, model = null } = request;
  const supplied = i18n.missing?.(locale, key, model, args);
  if (typeof supplied === 'string') return supplied;
  return i18n.formatFallbackMessages ? render(key, key, request) : key;
}

function translateIn(key: string, request: Request, trail: string[]): Loose {
  const messages = request.i18n.catalogue[request.locale];
  if (!messages) return null;
  const nested = valueAt(messages, key);
  if (Array.isArray(nested) || isPlain(nested)) return nested;
  const message = nested ?? messages[key];
  if (typeof message === 'function') return message(functionContext(key, request));
  return typeof message === 'string' ? render(expandLinks(message, request, trail), key, request) : null;
}

function render(message: string, key: string, { i18n, values, pieces }: Request): Loose {
  const result = i18n.formatter?.interpolate(message, values, key) || fillIn(message, values);
  return pieces || typeof result === 'string' ? result : result.join('');
}

/** Replaces each `@:key` and `@.upper:key`. `trail` holds the keys on the way here, to stop at a cycle. */
function expandLinks(message: string, outer: Request, trail: string[]): string {
  // Placeholders are filled in afterwards, in the whole message.
  const request = { ...outer, pieces: false, values: undefined };
  const { i18n } = request;
  return message.replace(LINK, (link, modifier: string | undefined, bare?: string, bracketed?: string) => {
    const key = (bare ?? bracketed)!;
    if (trail.includes(key)) return link;
    let text = translateIn(key, request, [...trail, key]);
    const root = i18n.rootFor(text);
    if (root) text = translate(key, { ...request, i18n: root, locale: root.locale });
    text ??= substitute(key, request, [outer.values].flat());
    const modify = modifier && (i18n.options.modifiers?.[modifier] ?? MODIFIERS[modifier]);
    return (modify ? modify(text) : text) || link;
  });
}

/** The argument of a message that is a function. */
function functionContext(key: string, request: Request) {
  const { i18n, locale, values } = request;
  return {
    list: (index: number) => (Array.isArray(values) ? values[index] : undefined),
    named: (name: string) => (values as Loose)?.[name],
    linked: (other: string) => translateIn(other, { ...request, values: undefined }, [other]),
    values,
    locale,
    path: key,
    messages: i18n.catalogue,
    formatter: i18n.formatter ?? { interpolate: fillIn },
  };
}
