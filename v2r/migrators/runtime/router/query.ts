import type { Query } from './types';

/** Text that is not valid percent-encoding stays as it is. */
export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function encode(value: unknown): string {
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16)}`;
  return encodeURIComponent(value as string)
    .replace(/[!'()*]/g, escape)
    .replaceAll('%2C', ',');
}

/** A key without `=` gives null, and a repeated key an array. */
export function parseQuery(text: string): Query {
  const query: Query = {};
  const pairs = text.trim().replace(/^[?#&]/, '');
  for (const pair of pairs ? pairs.split('&') : []) {
    const [name, ...rest] = pair.replaceAll('+', ' ').split('=');
    const key = decode(name);
    const value = rest.length ? decode(rest.join('=')) : null;
    query[key] = Object.hasOwn(query, key) ? [query[key], value].flat() : value;
  }
  return query;
}

export function stringifyQuery(query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    (Array.isArray(value) ? value : [value])
      .filter((each) => each !== undefined)
      .map((each) => (each === null ? encode(key) : `${encode(key)}=${encode(each)}`)),
  );
  const text = pairs.filter(Boolean).join('&');
  return text && `?${text}`;
}
