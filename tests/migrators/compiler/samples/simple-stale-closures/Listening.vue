<template>
  <p class="listening"><button class="bump" @click="n++">{{ n }}</button></p>
</template>

<script>
import { log } from './log'

export default {
  props: ['label'],
  data: () => ({ n: 0 }),
  mounted() {
    window.addEventListener('release', this.report)
  },
  beforeDestroy() {
    window.removeEventListener('release', this.report)
    log('leaving', this.n, this.label)
  },
  methods: {
    report() {
      log('heard', this.n, this.label)
    },
  },
}
</script>
