// Watchers and computed values end with the scope that made them: by default, their component's.
import { currentModel } from '../model/state';
import type { Loose } from '../types';

/** A component that starts up inside `run` still has its own scope. */
let entered: { scope: EffectScope; model: Loose } | undefined;
const ofModel = new WeakMap<object, EffectScope>();

export class EffectScope {
  active = true;
  readonly effects = new Set<() => void>();
  readonly cleanups: (() => void)[] = [];
  private readonly inner = new Set<EffectScope>();
  private readonly outer?: EffectScope;

  constructor(detached = false) {
    if (!detached) this.outer = getCurrentScope();
    this.outer?.inner.add(this);
  }

  run<T>(callback: () => T): T | undefined {
    if (!this.active) return;
    const before = entered;
    entered = { scope: this, model: currentModel() };
    try {
      return callback();
    } finally {
      entered = before;
    }
  }

  stop(): void {
    if (!this.active) return;
    this.active = false;
    for (const end of [...this.effects, ...this.cleanups]) end();
    for (const scope of this.inner) scope.stop();
    this.outer?.inner.delete(this);
  }
}

export const effectScope = (detached = false): EffectScope => new EffectScope(detached);

export function getCurrentScope(): EffectScope | undefined {
  const model = currentModel();
  if (entered && entered.model === model) return entered.scope;
  if (model && !ofModel.has(model)) {
    const scope = new EffectScope(true);
    ofModel.set(model, scope);
    if (model._instance) model._instance.disposers.add(() => scope.stop());
    else model.$once('hook:beforeDestroy', () => scope.stop()); // a component that stays Vue
  }
  return ofModel.get(model);
}

export function onScopeDispose(cleanup: () => void): void {
  getCurrentScope()?.cleanups.push(cleanup);
}
