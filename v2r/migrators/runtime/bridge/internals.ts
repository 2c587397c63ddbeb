// The private parts of Vue that the bridge relies on, which is why it accepts one version only.
import VueExport from 'vue';
import type { Loose } from '../types';

export const Vue: Loose = VueExport;

if (Vue.version !== '2.7.16') throw new Error(`The bridge needs Vue 2.7.16, not ${Vue.version}`);

/** An instance from before any library's mixins. */
export const plain = new Vue({ render: (h: Loose) => h() }).$mount();

export const Watcher = plain._watcher.constructor;
export const Observer = plain._data.__ob__.constructor;
export const VueDep = plain._data.__ob__.dep.constructor;
export const VNode = plain._vnode.constructor;

/** Patches at once, as a parent does to its children. `$forceUpdate` would only queue. */
export const renderNow = (vm: Loose): void => vm._watcher.run();
