import { type Loose, type Props, setIn } from '@v2r/helpers';
import type { Trigger } from '../shared/field';

/** A rule of async-validator, and when to run it. */
export interface Rule extends Props {
  required?: boolean;
  message?: string;
  trigger?: Trigger | Trigger[];
}

export type Rules = Rule | Rule[];
export type Problems = Record<string, { message: string; field: string }[]>;

/** `lines[0].name` and `lines.0.name` are the same path. */
const keysOf = (path: string): string[] => path.split(/[.:[\]]/).filter(Boolean);

const valueAt = (root: Loose, keys: string[]): Loose => keys.reduce((at, key) => at?.[key], root);

export const readPath = (root: Props | undefined, path: string): Loose => valueAt(root, keysOf(path));

export function writePath(root: Props | undefined, path: string, value: unknown): void {
  const keys = keysOf(path);
  const owner = valueAt(root, keys.slice(0, -1));
  if (owner) owner[keys.at(-1)!] = value;
}

/** A copy of `root` with `value` at `path`, if that leads anywhere. */
export function withPath(root: Props, path: string, value: unknown): Props {
  const keys = keysOf(path);
  return valueAt(root, keys.slice(0, -1)) ? setIn(root, keys, value) : root;
}

/** An item's own rules replace those that its form has for it. */
export function rulesOf(item: { prop?: string; rules?: Rules; required?: boolean }, ofForm?: Props): Rule[] {
  const { prop, rules, required } = item;
  const inherited = prop && (ofForm?.[prop] || readPath(ofForm, prop));
  return [rules || inherited || [], required === undefined ? [] : { required: Boolean(required) }].flat();
}

/** The rules to run, as async-validator takes them. With no trigger, that is all of them. */
export const rulesFor = (rules: Rule[], cause?: Trigger): Rule[] =>
  rules
    .filter(({ trigger }) => !cause || !trigger || [trigger].flat().includes(cause))
    .map(({ trigger: _, ...rule }) => rule);
