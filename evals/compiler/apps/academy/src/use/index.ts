import { computed, getCurrentInstance, inject, onBeforeUnmount, onMounted, ref, watch, type InjectionKey, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router/composables';
import type { Course } from '@/domain';

export const ToastKey: InjectionKey<(text: string) => void> = Symbol('toast');
export const CourseKey: InjectionKey<Ref<Course>> = Symbol('course');
export const useToast = () => inject(ToastKey)!;
export const useStore = () => getCurrentInstance()!.proxy.$store;

export function useQuery(key: string) {
  const route = useRoute();
  const router = useRouter();
  return computed({
    get: () => (route.query[key] as string) ?? '',
    set: (value) => void router.push({ query: { ...route.query, [key]: value || undefined } }).catch(() => {}),
  });
}

export function useDebounced<T>(source: Ref<T>, ms = 200) {
  const settled = ref(source.value) as Ref<T>;
  watch(source, (value, _old, onCleanup) => {
    const timer = setTimeout(() => (settled.value = value), ms);
    onCleanup(() => clearTimeout(timer));
  });
  return settled;
}

export function useStored<T>(key: string, initial: T) {
  const value = ref(JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? initial) as Ref<T>;
  watch(value, (now) => sessionStorage.setItem(key, JSON.stringify(now)), { deep: true });
  return value;
}

export function useKey(key: string, action: () => void) {
  const listener = (event: KeyboardEvent) => event.key === key && action();
  onMounted(() => document.addEventListener('keydown', listener));
  onBeforeUnmount(() => document.removeEventListener('keydown', listener));
}
