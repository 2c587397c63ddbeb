<template>
  <p>
    <button id="handler" @click="fail('handler')">Handler</button>
    <button id="watcher" @click="watched++">Watcher</button>
    <button id="hook" @click="shown = true">Hook</button><unborn v-if="shown" />
    <button id="render" @click="broken = true">{{ broken ? fail('render') : 'Render' }}</button>
  </p>
</template>

<script>
import Unborn from './Unborn.vue'

export default {
  components: { Unborn },
  data: () => ({ watched: 0, shown: false, broken: false }),
  watch: {
    watched() {
      this.fail('watcher')
    },
  },
  methods: {
    fail(message) {
      throw new Error(message)
    },
  },
}
</script>
