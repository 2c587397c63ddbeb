<template>
  <p>{{ left }}</p>
</template>

<script>
import { log } from './log'

export default {
  data: () => ({ left: 3 }),
  mounted() {
    this.tick()
  },
  beforeDestroy() {
    clearTimeout(this.timer)
    log('stopped at', this.left)
  },
  methods: {
    tick() {
      if (this.left > 0) {
        this.timer = setTimeout(() => {
          this.left--
          this.tick()
        }, 5)
      }
    },
  },
}
</script>
