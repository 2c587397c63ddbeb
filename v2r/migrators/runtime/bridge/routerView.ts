// `<router-view>` for Vue. It is functional, so that a `<keep-alive>` or `<transition>` around it sees the page.
import { isAsleep } from '../component/context';
import { toComponent } from '../component/resolve';
import { RouterView } from '../router/RouterView';
import { registerView, routeProps } from '../router/views';
import type { Loose, Props } from '../types';
import { placeOf } from './Island';
import { toVue } from './renderers';

const isPutAway = (vm: Loose): boolean => Boolean(vm && ((vm._directInactive && vm._inactive) || isPutAway(vm.$parent)));

export const routerView: Props = {
  name: 'RouterView',
  functional: true,
  reactType: RouterView,
  props: { name: { type: String, default: 'default' } },
  render(_: Loose, { props: { name }, children, parent, data }: Loose) {
    const { scope } = placeOf(parent);
    const shown: Props = (parent._routerViewCache ??= {});
    const route = parent.$route;
    // A page that is kept alive out of sight goes on showing what it did.
    if (!isAsleep(scope.kept) && !isPutAway(parent)) shown[name] = { route, record: route.matched[scope.viewDepth] };
    const { record, route: shownRoute } = shown[name] ?? {};
    const component = record?.components[name];
    if (!component) return parent.$createElement();
    const instanceOf = ({ componentInstance: vm }: Loose) => vm._model ?? vm;
    const hook = {
      init: (vnode: Loose) => registerView(record, name, instanceOf(vnode)),
      prepatch: (_old: Loose, vnode: Loose) => registerView(record, name, instanceOf(vnode)),
      destroy: (vnode: Loose) => record.instances[name] === instanceOf(vnode) && registerView(record, name, undefined),
    };
    const attrs = { ...data.attrs, ...routeProps(shownRoute, record.props?.[name]) };
    return parent.$createElement(toVue(toComponent(component)), { ...data, attrs, hook, routerView: true }, children);
  },
};
