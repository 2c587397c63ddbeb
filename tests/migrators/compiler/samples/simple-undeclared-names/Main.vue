<template>
  <div>
    <p :title="missing">[{{ missing }}] [{{ name }}] [{{ late }}] {{ other }} {{ this.other }}</p>
    <button id="set" @click="set">Set</button>
    <button id="other" @click="other++">Other</button>
  </div>
</template>

<script>
import { log } from './log'

export default {
  data: () => ({ other: 0 }),
  methods: {
    set() {
      this.late = 'shown at the next render'
      log(this.late)
    },
  },
}
</script>
