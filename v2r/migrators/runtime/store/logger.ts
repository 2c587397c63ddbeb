import type { Loose, MutationPayload, Plugin } from './types';

export interface LoggerOptions<S> {
  collapsed?: boolean;
  logMutations?: boolean;
  logActions?: boolean;
  filter?: (mutation: MutationPayload, before: S, after: S) => boolean;
  actionFilter?: (action: MutationPayload, state: S) => boolean;
  transformer?: (state: S) => unknown;
  mutationTransformer?: (mutation: MutationPayload) => unknown;
  actionTransformer?: (action: MutationPayload) => unknown;
  logger?: Pick<Console, 'log'> & Partial<Console>;
}

/** Unlike `structuredClone`, this accepts functions in the state. */
function snapshot(value: Loose, copies = new Map<object, object>()): Loose {
  if (typeof value !== 'object' || value === null) return value;
  if (!copies.has(value)) {
    const copy: Loose = Array.isArray(value) ? [] : {};
    copies.set(value, copy);
    for (const key of Object.keys(value)) copy[key] = snapshot(value[key], copies);
  }
  return copies.get(value);
}

/** A store plugin that logs each action, and each mutation with the state before and after it. */
export function createLogger<S>(options: LoggerOptions<S> = {}): Plugin<S> {
  const { collapsed = true, logMutations = true, logActions = true, logger = console } = options;
  const same = (value: unknown) => value;
  const { transformer = same, mutationTransformer = same, actionTransformer = same } = options;

  function logGroup(title: string, lines: Record<string, unknown>): void {
    (logger[collapsed ? 'groupCollapsed' : 'group'] ?? logger.log).call(logger, title);
    for (const [label, value] of Object.entries(lines)) logger.log(label, value);
    logger.groupEnd?.();
  }

  return (store) => {
    let before = snapshot(store.state);
    if (logMutations) {
      store.subscribe((mutation, state) => {
        const after = snapshot(state);
        if (options.filter?.(mutation, before, after) ?? true) {
          logGroup(`mutation ${mutation.type}`, {
            before: transformer(before),
            mutation: mutationTransformer(mutation),
            after: transformer(after),
          });
        }
        before = after;
      });
    }
    if (logActions) {
      store.subscribeAction((action, state) => {
        if (options.actionFilter?.(action, state) ?? true) {
          logGroup(`action ${action.type}`, { action: actionTransformer(action) });
        }
      });
    }
  };
}
