import { currentModel } from '../model/state';
import type { Loose } from '../types';

function hook<Callback = () => unknown>(name: string) {
  return (callback: Callback, model: Loose = currentModel()): void => {
    if (!model) return;
    // A new list, since all models of a class share the old one.
    model.$options[name] = [...new Set([...(model.$options[name] ?? []), callback])];
    if (model._instance && (name === 'beforeUpdate' || name === 'updated')) model._instance.job.waitsForCommit = true;
  };
}

export const onBeforeMount = hook('beforeMount');
export const onMounted = hook('mounted');
export const onBeforeUpdate = hook('beforeUpdate');
export const onUpdated = hook('updated');
export const onBeforeUnmount = hook('beforeDestroy');
export const onUnmounted = hook('destroyed');
export const onActivated = hook('activated');
export const onDeactivated = hook('deactivated');
export const onErrorCaptured = hook<(error: Loose, model: Loose, info: string) => unknown>('errorCaptured');

// Never called, as in a production build of the original in a browser.
export const onServerPrefetch = hook('serverPrefetch');
export const onRenderTracked = hook<(event: Loose) => unknown>('renderTracked');
export const onRenderTriggered = hook<(event: Loose) => unknown>('renderTriggered');
