// `<router-link>` for libraries, which render it by name and read the classes off its vnode.
import { supports } from './compat';
import { followsClick, linkState } from './links';
import type { Loose, Props } from '../types';

function firstAnchor(vnodes: Loose[] = []): Loose {
  for (const vnode of vnodes) {
    const found = vnode.tag === 'a' ? vnode : firstAnchor(vnode.children);
    if (found) return found;
  }
}

export const routerLink: Props = {
  name: 'RouterLink',
  props: {
    to: [String, Object],
    tag: { type: String, default: 'a' },
    event: { type: [String, Array], default: 'click' },
    ariaCurrentValue: { type: String, default: 'page' },
    activeClass: String,
    exactActiveClass: String,
    ...Object.fromEntries(['custom', 'exact', 'exactPath', 'append', 'replace'].map((name) => [name, Boolean])),
  },
  render(this: Loose, h: Loose) {
    const router = this.$router;
    const { location, ...link } = linkState(router, this.$props);
    const navigate = (click: Loose) =>
      followsClick(click) && router[this.replace ? 'replace' : 'push'](location, () => {});
    const drawn = !this.$scopedSlots.$hasNormal && this.$scopedSlots.default?.({ ...link, navigate });
    if (drawn) return drawn.length === 1 ? drawn[0] : h('span', drawn);

    const { linkActiveClass = 'router-link-active', linkExactActiveClass = 'router-link-exact-active' } =
      router.options;
    const classes = {
      [this.exactActiveClass ?? linkExactActiveClass]: link.isExactActive,
      [this.activeClass ?? linkActiveClass]: link.isActive,
    };
    const on = { click: followsClick, ...Object.fromEntries([this.event].flat().map((name) => [name, navigate])) };
    const isCurrent = link.isExactActive && supports(router.options, 'ariaCurrent');
    const attrs = { href: link.href, 'aria-current': isCurrent && this.ariaCurrentValue };
    const children = this.$slots.default;
    if (this.tag === 'a') return h('a', { class: classes, attrs, on }, children);
    const anchor = firstAnchor(children);
    if (anchor) {
      const own = anchor.data ?? {};
      const both = Object.entries(on).map(([name, handler]) => [name, [own.on?.[name] ?? [], handler].flat()]);
      anchor.data = { ...own, attrs: { ...own.attrs, ...attrs }, on: { ...own.on, ...Object.fromEntries(both) } };
      anchor.isStatic = false;
    }
    return h(this.tag, { class: classes, on: anchor ? undefined : on }, children);
  },
};
