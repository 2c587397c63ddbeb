// Finding a message, and filling in its placeholders.
import type { FallbackLocale, Locale, Loose, Values } from './types';

export const isObject = (value: unknown): value is Record<string, Loose> => typeof value === 'object' && value !== null;
export const isPlain = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Object]';

const STEP = /(?:^|\.)([^.[\]'"]+)|\[\s*(?:'([^']*)'|"([^"]*)"|([^[\]'"]+?))\s*\]/gy;

/** The value at a path such as `menu.items[0]` or `errors['not.found']`. */
export function valueAt(messages: Loose, path: string): Loose {
  const steps = [...String(path).matchAll(STEP)];
  if (!steps.length || steps.map(([text]) => text).join('') !== String(path)) return undefined;
  return steps.reduce((value, [, ...names]) => value?.[names.find((name) => name !== undefined)!], messages);
}

/** Splits a message at `{name}`, `%{name}` and `{0}`, and puts the values in their places. */
export function fillIn(message: string, values: Values | undefined): Loose[] {
  if (!values) return [message];
  return message.split(/%?(\{[^}]*\}?)/).flatMap((piece, index): Loose[] => {
    if (index % 2 === 0) return piece ? [piece] : [];
    const name = piece.replace(/^\{|\}$/g, '');
    if (/^\d/.test(name)) return [(values as Loose)[parseInt(name, 10)]];
    return /^\w/.test(name) && piece.endsWith('}') && !Array.isArray(values) ? [values[name]] : [];
  });
}

/** The locales to try, in order: `de-AT`, then `de`, then the fallbacks. A final `!` stops at that locale. */
export function localeChain(start: Locale, fallback: FallbackLocale): Locale[] {
  const chain: Locale[] = [];
  const byLocale = isPlain(fallback) ? (fallback as Record<Locale, Locale[]>) : undefined;

  function visit(locales: Locale[], detours?: Record<Locale, Locale[]>): void {
    for (const locale of locales) {
      for (let tags = locale.split('-'); tags.length; tags = tags.slice(0, -1)) {
        const tag = tags.join('-');
        if (chain.includes(tag)) break;
        const name = tag.replaceAll('!', '');
        chain.push(name);
        if (detours?.[name]) return visit(detours[name], detours);
        if (tag.endsWith('!')) break;
      }
    }
  }

  if (!start) return chain;
  visit([start], byLocale);
  visit([(byLocale ? byLocale.default : (fallback as Locale | Locale[])) || []].flat());
  return chain;
}

/** Adds `sources` to `target`, group by group. */
export function mergeMessages(target: Loose, ...sources: Loose[]): Loose {
  const merged = Object(target);
  for (const [key, value] of sources.flatMap((source) => Object.entries(source ?? {}))) {
    merged[key] = isObject(value) ? mergeMessages(merged[key] ?? (Array.isArray(value) ? [] : {}), value) : value;
  }
  return merged;
}

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

export function escapeValues(values: Values): Values {
  const escape = (value: unknown) =>
    typeof value === 'string' ? value.replace(/[<>"']/g, (sign) => ENTITIES[sign]) : value;
  if (Array.isArray(values)) return values.map(escape);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, escape(value)]));
}
