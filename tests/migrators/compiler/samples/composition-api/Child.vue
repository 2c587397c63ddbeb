<template>
  <button class="child" @click="reset">{{ next }} {{ state.name }}</button>
</template>

<script>
import { computed, getCurrentInstance, inject, onBeforeUnmount, onMounted, onUnmounted, onUpdated } from 'vue'
import { log } from './log'

export default {
  props: { count: Number },
  setup(props, { emit }) {
    const { proxy } = getCurrentInstance()
    onMounted(() => log('mounted', proxy.$el.tagName))
    onUpdated(() => log('updated'))
    onBeforeUnmount(() => log('before unmount'))
    onUnmounted(() => log('unmounted'))
    return { state: inject('state'), next: computed(() => props.count + 1), reset: () => emit('reset', 20) }
  },
}
</script>
