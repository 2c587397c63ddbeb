import { computed, onBeforeUnmount, ref } from 'vue'

export function useCounter(step, first = 0) {
  const LIMIT = 5
  const count = ref(first)
  const isFull = computed(() => count.value >= LIMIT)
  const add = () => (count.value += step.value)

  onBeforeUnmount(() => console.log(`left at ${count.value}`))

  return { count, isFull, add }
}
