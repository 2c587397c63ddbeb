<template>
  <p>{{ last }}</p>
</template>

<script>
import bus from './bus'
import { log } from './log'

export default {
  data: () => ({ last: '' }),
  created() {
    bus.$on('message', this.receive)
    this.$hub.$once('ping', () => log('first ping'))
    this.$root.$on('refresh', () => log('refresh'))
  },
  beforeDestroy() {
    bus.$off('message', this.receive)
    this.$root.$off('refresh')
  },
  methods: {
    receive(text, number) {
      log('received', number)
      this.last = `${text} ${number}`
    },
  },
}
</script>
