// The guards that a navigation takes from its records and their components.
import { callLoader, loadedComponent } from '../component/loaders';
import { isComponent, optionsOf } from '../model/options';
import { isError } from './failures';
import type { Loose, NavigationGuard, RouteRecord } from './types';

type GuardName = 'beforeRouteEnter' | 'beforeRouteUpdate' | 'beforeRouteLeave';

interface View {
  record: RouteRecord;
  name: string;
  component: Loose;
}

const viewsOf = (records: RouteRecord[]): View[] =>
  records.flatMap((record) =>
    Object.entries(record.components).map(([name, component]) => ({ record, name, component })),
  );

function declared({ component }: View, guard: GuardName): NavigationGuard[] {
  return component ? [(optionsOf(component) as Loose)[guard] ?? []].flat() : [];
}

/** Only a view that is on screen has a model to be `this`. */
function bound(view: View, guard: GuardName): NavigationGuard[] {
  const model = view.record.instances[view.name];
  return model ? declared(view, guard).map((each) => each.bind(model)) : [];
}

export const leaveGuards = (records: RouteRecord[]): NavigationGuard[] =>
  viewsOf(records)
    .reverse()
    .flatMap((view) => bound(view, 'beforeRouteLeave'));

export const updateGuards = (records: RouteRecord[]): NavigationGuard[] =>
  viewsOf(records).flatMap((view) => bound(view, 'beforeRouteUpdate'));

/** A function given to `next` is kept until the view's model exists. */
export const enterGuards = (records: RouteRecord[]): NavigationGuard[] =>
  viewsOf(records).flatMap((view) =>
    declared(view, 'beforeRouteEnter').map(
      (guard): NavigationGuard =>
        (to, from, next) =>
          guard(to, from, (answer) => {
            if (typeof answer === 'function') (view.record.enteredCbs[view.name] ??= []).push(answer);
            next(answer);
          }),
    ),
  );

/** A guard that loads the lazy components of `records`. A loader returns a promise, or calls back. */
export function loadComponents(records: RouteRecord[]): NavigationGuard {
  return (_to, _from, next) => {
    const lazy = viewsOf(records).filter(({ component }) => typeof component === 'function' && !isComponent(component));
    const waiting = new Set(lazy);
    let failed = false;
    const reject = (reason: unknown) => {
      if (failed) return;
      failed = true;
      next(isError(reason) ? reason : new Error(`A route's component failed to load: ${reason}`));
    };
    for (const view of lazy) {
      const resolve = (loaded: Loose) => {
        if (!waiting.delete(view)) return;
        view.record.components[view.name] = loadedComponent(loaded);
        if (!waiting.size) next();
      };
      try {
        const result = callLoader(view.component, resolve, reject);
        (typeof result?.then === 'function' ? result : result?.component)?.then?.(resolve, reject);
      } catch (error) {
        reject(error);
      }
    }
    if (!lazy.length) next();
  };
}
