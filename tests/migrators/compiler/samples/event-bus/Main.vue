<template>
  <div>
    <listener v-if="shown" />
    <button id="send" @click="send">{{ summary }}</button><button id="hide" @click="shown = false">Hide</button>
  </div>
</template>

<script>
import Listener from './Listener.vue'
import bus from './bus'
import { log } from './log'

export default {
  components: { Listener },
  data: () => ({ shown: true }),
  computed: { summary: () => bus.summary },
  created() {
    this.$on(['own', 'other'], (text) => log('own event', text))
  },
  methods: {
    send() {
      bus.send('hello')
      this.$hub.$emit('ping')
      this.$root.$emit('refresh')
      this.$emit('own', 'x')
    },
  },
}
</script>
