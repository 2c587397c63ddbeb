// What a router view needs from the router.
import { guarded } from '../errors';
import type { Loose, Route, RouteProps, RouteRecord } from './types';

/** Says which model shows `record` in the view called `name`, or that none does any more. */
export function registerView(record: RouteRecord, name: string, model: Loose): void {
  record.instances[name] = model;
  runEnterCallbacks(record);
}

/** Calls the functions that `beforeRouteEnter` guards gave to `next`, for the views that have a model. */
export function runEnterCallbacks(record: RouteRecord): void {
  for (const [name, model] of Object.entries(record.instances)) {
    const callbacks = record.enteredCbs[name];
    if (!model || !callbacks) continue;
    delete record.enteredCbs[name];
    for (const callback of callbacks) guarded(() => callback(model));
  }
}

/** The props that a record's `props` setting gives to its component. */
export function routeProps(route: Route, config: RouteProps | undefined): Record<string, Loose> | undefined {
  if (typeof config === 'function') return config(route);
  if (typeof config === 'boolean') return config ? route.params : undefined;
  return config;
}
