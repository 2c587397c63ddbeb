// The `map*` helpers. Each gives functions to use as getters or methods of a model that has `$store`.
import type { Store } from './Store';
import type { LocalContext, Loose } from './types';

type Target = string | ((this: Loose, ...args: Loose[]) => Loose);
type Mapping = string[] | Record<string, Target>;
type Mapped = Record<string, (...args: Loose[]) => Loose>;
type Use = (model: Loose, context: LocalContext, target: Target, args: Loose[]) => Loose;

export interface Mapper {
  (mapping: Mapping): Mapped;
  (namespace: string, mapping: Mapping): Mapped;
}

function mapper(apply: Use): Mapper {
  return (first: string | Mapping, second?: Mapping) => {
    const [namespace, mapping] = typeof first === 'string' ? [first, second] : ['', first];
    const entries = Array.isArray(mapping) ? mapping.map((name) => [name, name]) : Object.entries(mapping ?? {});
    const mapped: Mapped = {};
    for (const [name, target] of entries as [string, Target][]) {
      mapped[name] = function (this: { $store: Store }, ...args) {
        const context = namespace ? this.$store.moduleContext(namespace) : this.$store;
        return context && apply(this, context, target, args);
      };
    }
    return mapped;
  };
}

const caller = (method: 'commit' | 'dispatch') =>
  mapper((model, context, target, args) =>
    typeof target === 'function' ? target.call(model, context[method], ...args) : context[method](target, ...args),
  );

export const mapState = mapper((model, { state, getters }, target) =>
  typeof target === 'function' ? target.call(model, state, getters) : state[target],
);
export const mapMutations = caller('commit');
export const mapActions = caller('dispatch');
export const mapGetters = mapper((_model, context, target) => context.getters[target as string]);

export function createNamespacedHelpers(namespace: string) {
  return {
    mapState: (mapping: Mapping) => mapState(namespace, mapping),
    mapGetters: (mapping: Mapping) => mapGetters(namespace, mapping),
    mapMutations: (mapping: Mapping) => mapMutations(namespace, mapping),
    mapActions: (mapping: Mapping) => mapActions(namespace, mapping),
  };
}
