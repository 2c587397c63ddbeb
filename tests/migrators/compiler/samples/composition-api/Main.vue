<template>
  <div>
    <p ref="line">{{ count }} {{ doubled }} {{ name }} {{ fromOptions }}</p>
    <child v-if="shown" :count="count" @reset="doubled = $event" />
    <button id="up" @click="up">Up</button><button id="toggle" @click="shown = !shown">Toggle</button>
  </div>
</template>

<script>
import { defineComponent, nextTick, provide, reactive, ref, toRefs, watch, watchEffect } from 'vue'
import Child from './Child.vue'
import { log } from './log'
import { useCounter } from './useCounter'

export default defineComponent({
  components: { Child },
  setup() {
    const { count, doubled } = useCounter(1)
    const state = reactive({ name: 'a', shown: true })
    const line = ref(null)
    provide('state', state)
    watch([count, () => state.name], (now, before) => log('watch', now, before))
    watch(count, () => log('post', line.value.textContent), { flush: 'post' })
    watchEffect((onCleanup) => {
      log('effect', count.value)
      onCleanup(() => log('cleanup'))
    })
    async function up() {
      count.value++
      state.name += 'b'
      await nextTick()
      log('tick', line.value.textContent)
    }
    return { count, doubled, line, up, ...toRefs(state) }
  },
  computed: {
    fromOptions() {
      return this.count + 100
    },
  },
})
</script>
