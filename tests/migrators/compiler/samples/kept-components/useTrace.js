import { onMounted, onUnmounted, ref, watch } from 'vue'
import { log } from './log'

export function useTrace() {
  const text = ref('')
  watch(text, (now) => log('text', now))
  onMounted(() => log('composable mounted'))
  onUnmounted(() => log('composable unmounted'))
  return { text }
}
