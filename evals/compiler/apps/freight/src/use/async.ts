import { ref, shallowRef, watchEffect } from "vue";

export function useAsync<T>(load: () => Promise<T>) {
  const data = shallowRef<T>();
  const error = ref<Error | null>(null);
  const pending = ref(true);

  watchEffect((onCleanup) => {
    let stale = false;
    onCleanup(() => (stale = true));
    pending.value = true;
    error.value = null;
    load()
      .then((result) => stale || (data.value = result))
      .catch((reason) => (error.value = reason))
      .finally(() => (pending.value = false));
  });

  return { data, error, pending };
}
