import { computed, ref } from 'vue'

export function useCounter(start) {
  const count = ref(start)
  const doubled = computed({ get: () => count.value * 2, set: (value) => (count.value = value / 2) })
  return { count, doubled }
}
