<template>
  <p class="awaited">
    <button class="arm" @click="arm">{{ busy }}</button><button class="bump" @click="n++">{{ n }}</button>
  </p>
</template>

<script>
import { released } from './gate'

export default {
  props: ['label'],
  data: () => ({ n: 0, busy: false }),
  methods: {
    async arm() {
      this.busy = true
      await released()
      this.n += 10
      this.busy = false
      this.$emit('done', this.label)
    },
  },
}
</script>
