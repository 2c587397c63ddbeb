<template>
  <div>
    <p>{{ $store.getters.name }} {{ $store.getters.open.length }} {{ $store.state.marks.seen }}</p>
    <button id="by-model" @click="send('session/setName')">Set</button>
    <button id="kept" @click="$store.commit('mark', 'a')">Mark</button>
  </div>
</template>

<script>
import { log } from './log'

export default {
  watch: {
    '$store.state.session.visits'(visits) {
      log('visits', visits)
    },
  },
  methods: {
    send(type) {
      this.$store.dispatch(type.replace('setName', 'signIn'), 'Grace')
    },
  },
}
</script>
