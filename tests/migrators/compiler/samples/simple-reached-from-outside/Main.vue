<template>
  <div>
    <popup ref="popup" /><stepper ref="stepper" @step="steps++" /><inline-edit />
    <button id="open" @click="$refs.popup.show('Hello')">Open</button>
    <button id="read" @click="read">Read</button>
  </div>
</template>

<script>
import InlineEdit from './InlineEdit.vue'
import Popup from './Popup.vue'
import Stepper from './Stepper.vue'
import { log } from './log'

export default {
  components: { InlineEdit, Popup, Stepper },
  data: () => ({ steps: 0 }),
  watch: {
    steps() {
      const text = () => document.querySelector('.stepper').textContent
      log('watcher sees', text())
      this.$nextTick(() => log('tick sees', text()))
    },
  },
  methods: {
    read() {
      log(this.$refs.popup.message, this.$refs.popup.loud, this.$refs.stepper.$el.className)
      this.$refs.popup.message = 'Overwritten'
    },
  },
}
</script>
