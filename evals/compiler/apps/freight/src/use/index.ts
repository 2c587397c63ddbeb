import { computed, getCurrentInstance, onBeforeUnmount, onMounted, reactive, readonly, ref, watch, type Ref } from "vue";

export * from "./async";

export function useStore() {
  return getCurrentInstance()!.proxy.$store;
}

export function useListener<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) {
  onMounted(() => window.addEventListener(type, listener));
  onBeforeUnmount(() => window.removeEventListener(type, listener));
}

export function useStored<T>(key: string, initial: T): Ref<T> {
  const saved = localStorage.getItem(key);
  const value = ref(saved ? JSON.parse(saved) : initial) as Ref<T>;
  watch(value, (now) => localStorage.setItem(key, JSON.stringify(now)), { deep: true });
  return value;
}

export function useModel<P, K extends keyof P & string>(props: P, key: K, emit: (event: any, value: P[K]) => void) {
  return computed({ get: () => props[key], set: (value) => emit(key === "value" ? "input" : `update:${key}`, value) });
}

export function useHistory<T>(source: Ref<T>) {
  const past = ref<string[]>([]);
  let restoring = false;
  watch(() => JSON.stringify(source.value), (_, before) => {
    if (!restoring) past.value.push(before);
    restoring = false;
  });
  const undo = () => {
    restoring = true;
    source.value = JSON.parse(past.value.pop()!);
  };
  return { undo, steps: computed(() => past.value.length) };
}

const notices = reactive({ items: [] as { id: number; text: string }[], next: 1 });

export const useNotices = () => ({
  notices: readonly(notices),
  notify: (text: string) => notices.items.push({ id: notices.next++, text }),
  dismiss(id: number) {
    notices.items = notices.items.filter((item) => item.id !== id);
  },
});

export const theme = ref("#0b7a6b");
