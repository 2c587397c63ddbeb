// Refs, watchers and hooks for `setup` functions, which run once for each component.
import '../install';

export { h } from '../component/createElement';
export { del, set } from '../reactivity/observe';
export { nextTick } from '../scheduler';
export { defineAsyncComponent, defineComponent, version } from './define';
export { getCurrentInstance, inject, provide, useAttrs, useCssModule, useListeners, useSlots } from './instance';
export { onActivated, onDeactivated, onErrorCaptured } from './lifecycle';
export { onBeforeMount, onBeforeUnmount, onBeforeUpdate, onMounted, onUnmounted, onUpdated } from './lifecycle';
export { onRenderTracked, onRenderTriggered, onServerPrefetch } from './lifecycle';
export { isProxy, isReactive, isReadonly, isShallow, markRaw, toRaw } from './reactive';
export { reactive, readonly, shallowReactive, shallowReadonly } from './reactive';
export { computed, customRef, isRef, proxyRefs, ref, shallowRef, toRef, toRefs, triggerRef, unref } from './refs';
export { EffectScope, effectScope, getCurrentScope, onScopeDispose } from './scope';
export { watch, watchEffect, watchPostEffect, watchSyncEffect } from './watch';
export type * from './types';
