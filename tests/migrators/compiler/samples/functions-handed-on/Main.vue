<template>
  <div>
    <Badge id="fixed" :value="fixed" />
    <Badge id="chosen" :value="chosen" />
    <Badge id="bound" v-model="bound" />
    <button id="choose" @click="soften">Choose</button>
  </div>
</template>

<script>
import { loud, quiet } from './formats'
import Badge from './Badge.vue'

export default {
  components: { Badge },
  data: () => ({ fixed: loud, chosen: loud, bound: quiet }),
  methods: {
    soften() {
      this.choose(quiet)
    },
    choose(format) {
      this.chosen = format
    },
  },
}
</script>
