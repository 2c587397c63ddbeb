// `transition`, `transition-group`, `keep-alive` and `router-link` for libraries. The first three are the app's own.
import { KeepAlive } from '../builtins/KeepAlive';
import { Transition } from '../builtins/Transition';
import { TransitionGroup } from '../builtins/TransitionGroup';
import { withoutSettings } from '../dom/playback';
import { routerLink } from '../router/linkOptions';
import type { Loose, Props } from '../types';
import type { VNode } from './VNode';

function settingsAmong(props: Props): Props {
  const others = withoutSettings(props);
  return Object.fromEntries(
    Object.entries(props).filter(([name, value]) => !(name in others) && (name !== 'name' || value)),
  );
}

/** It gives its child only the motion: what else is written on it is lost. */
const transition = {
  name: 'transition',
  functional: true,
  render(h: Loose, { props, listeners, slots }: Props) {
    const child: VNode | undefined = slots().default?.find((node: VNode) => node.tag);
    const shown = child?.data?.directives?.find(({ name }: Props) => name === 'show');
    if (shown) child!.data!.transition = true; // The directive then leaves the element to it.
    const node = h(
      Transition,
      { props: { ...settingsAmong(props), ...(shown && { show: Boolean(shown.value) }) }, on: listeners },
      [child],
    );
    if (child) child.parent = node;
    node.componentOptions.tag = 'transition';
    return node;
  },
};

const GROUP_SETTINGS = ['tag', 'name', 'type', 'duration', 'moveClass'].concat(
  ['enter', 'appear', 'leave'].flatMap((phase) => ['', 'To', 'Active'].map((step) => `${phase}${step}Class`)),
);

/** A component of its own, because lists that can be sorted by hand look for it and read its slot. */
const transitionGroup = {
  name: 'transition-group',
  props: {
    ...Object.fromEntries(GROUP_SETTINGS.map((name) => [name, null])),
    appear: Boolean,
    css: { type: Boolean, default: true },
  },
  render(this: Loose, h: Loose) {
    const keyed = this.$slots.default?.filter(
      (node: VNode) => node.tag && node.key != null && !String(node.key).startsWith('__loop'),
    );
    const tag = this.tag || this.$vnode.data.tag;
    return h(TransitionGroup, { props: { ...settingsAmong(this.$props), tag }, on: this.$listeners }, keyed);
  },
};

const keepAlive = {
  functional: true,
  render: (h: Loose, { props, slots }: Props) => h(KeepAlive, { props }, slots().default),
};

export const BUILT_INS: Props = {
  transition,
  'transition-group': transitionGroup,
  'keep-alive': keepAlive,
  'router-link': routerLink,
};
