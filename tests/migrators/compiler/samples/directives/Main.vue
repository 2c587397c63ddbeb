<template>
  <div>
    <p v-if="shown" id="inside" v-trace:top.fast.far="n" v-click-outside="close">{{ n }}</p>
    <chip v-tint:backgroundColor="n ? 'red' : 'blue'" /><b v-tint="'green'">tinted</b>
    <input v-focus /><u v-allowed="false">removed</u>
    <button id="next" @click="n++">Next</button><button id="toggle" @click="shown = false">{{ closes }}</button>
  </div>
</template>

<script>
import Chip from './Chip.vue'
import { log } from './log'

const trace = (hook) => (el, { name, value, oldValue, arg, modifiers }) =>
  log(hook, name, value, oldValue, arg, modifiers)

export default {
  components: { Chip },
  directives: {
    trace: {
      bind: trace('bind'),
      inserted: trace('inserted'),
      update: trace('update'),
      componentUpdated: trace('componentUpdated'),
      unbind: () => log('unbind'),
    },
    focus: { inserted: (el) => el.focus() },
    allowed: { inserted: (el, { value }) => value || el.parentNode.removeChild(el) },
  },
  data: () => ({ n: 0, shown: true, closes: 0 }),
  methods: {
    close() {
      log('outside')
    },
  },
}
</script>
