import { createContext, createElement, type ReactElement, useContext, useMemo, useRef } from 'react';
import { appOf, isAsleep, type Scope, ScopeContext } from '../component/context';
import { currentInstance } from '../component/Instance';
import { observer } from '../component/observer';
import { mergeProps, toProps, withAttrs } from '../jsx/props';
import { toComponent } from '../component/resolve';
import { isBare } from '../component/spelling';
import type { Loose, Props } from '../types';
import { loaded } from './loaders';
import { PageBoundary } from './PageBoundary';
import { atRoute } from './provider';
import type { RouteRecord } from './types';
import { registerView, routeProps } from './views';

export const LoaderData = createContext<unknown>(undefined);

function Routed({ shownRoute, children, ...attrs }: Props) {
  const scope = useContext(ScopeContext);
  const inner = useMemo(() => ({ ...scope, viewDepth: scope.viewDepth + 1 }), [scope]);
  return (
    <ScopeContext value={inner}>
      <LoaderData value={loaded.get(shownRoute)?.[scope.viewDepth]}>
        <PageBoundary route={shownRoute}>
          {atRoute(shownRoute, appOf(scope).$router, withAttrs(attrs, children), <RouterView />)}
        </PageBoundary>
      </LoaderData>
    </ScopeContext>
  );
}
Routed.isTransparent = true;

function expand(
  { name = 'default', ...passed }: Props,
  scope: Scope,
  memory: { last?: ReactElement | null },
): ReactElement | null {
  const route = appOf(scope).$route;
  // A page that is kept alive out of sight goes on showing what it did.
  if (isAsleep(scope.kept)) return memory.last ?? null;
  const record = route.matched[scope.viewDepth];
  const component = record?.components[name];
  if (!component) return (memory.last = null);
  function ref(model: Loose) {
    registerView(record, name, model);
    return () => void (record.instances[name] === model && registerView(record, name, undefined));
  }
  const props = mergeProps(passed, toProps(routeProps(route, record.props?.[name])), isBare(component) ? {} : { ref });
  return (memory.last = <Routed shownRoute={route}>{createElement(toComponent(component), props)}</Routed>);
}

const View = observer(function View({ passed }: Props) {
  return expand(passed, useContext(ScopeContext), useRef({}).current);
});

/** Shows the component of the current route at this depth. */
export function RouterView(passed: Props) {
  return <View passed={passed} />;
}
RouterView.displayName = 'RouterView';
RouterView.expand = expand;

const lastMatched = new WeakMap<object, RouteRecord | undefined>();

/** Whether a `RouterView` here has anything to show. Call it while an observer component renders. */
export function hasChildRoute(name = 'default'): boolean {
  const instance = currentInstance('hasChildRoute');
  const { scope, model } = instance;
  const { matched } = (model ?? appOf(scope)).$route;
  if (!isAsleep(scope.kept)) lastMatched.set(instance, matched[scope.viewDepth]);
  return Boolean(lastMatched.get(instance)?.components[name]);
}
