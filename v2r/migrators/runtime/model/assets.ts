// Components, directives and filters that are found by name.
import { camelize, capitalize } from '../names';
import type { Handler, Loose, Props } from '../types';
import { type AssetKind, foreign } from './foreign';

export const globalAssets: Record<AssetKind, Props> = { components: {}, directives: {}, filters: {} };

function lookUp(table: Props | undefined, name: string): Loose {
  if (!table) return undefined;
  const spelling = [name, camelize(name), capitalize(camelize(name))].find((each) => Object.hasOwn(table, each));
  return spelling && table[spelling];
}

/** Looks among `local`, then among the app's global ones, then among those of bridged libraries. */
export function findAsset(kind: AssetKind, name: string, local?: Props): Loose {
  return lookUp(local, name) ?? lookUp(globalAssets[kind], name) ?? foreign.find?.(kind, name);
}

/** Filters by name. One that does not exist leaves its value as it is. */
export const filtersOf = (local?: Props): Record<string, (...args: Loose[]) => Loose> =>
  new Proxy({}, { get: (_, name: string): Handler => findAsset('filters', name, local) ?? ((value) => value) });

/** The filters that the app registered globally. */
export const filters = filtersOf();
