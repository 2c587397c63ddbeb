<template>
  <div>
    <Badge id="fixed" :value="fixed" />
    <Badge id="chosen" :value="chosen" />
    <Badge id="bound" v-model="bound" />
    <Badge :value="byKey" /><Badge :value="byName" />
    <button id="choose" @click="soften">Choose</button>
  </div>
</template>

<script>
import { loud, quiet } from './formats'
import Badge from './Badge.vue'

const table = { twice: (words) => `${words} ${words}` }

export default {
  components: { Badge },
  data: () => ({ fixed: loud, chosen: loud, bound: quiet, byKey: loud, byName: loud }),
  methods: {
    soften() {
      this.choose(quiet)
      this.pick('twice')
    },
    pick(key) {
      this.byKey = table[key]
      this.byName = table.twice
    },
    choose(format) {
      this.chosen = format
    },
  },
}
</script>
