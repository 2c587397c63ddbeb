<template>
  <div><leaf /><scope><leaf /></scope><button id="change" @click="count++; theme.colour = 'blue'">{{ count }}</button></div>
</template>

<script>
import Leaf from './Leaf.vue'
import Scope from './Scope.vue'
import { KEY } from './key'

export default {
  components: { Leaf, Scope },
  provide() {
    return { theme: this.theme, snapshot: this.count, owner: this, reset: this.reset, [KEY]: 'symbol', level: 1 }
  },
  data: () => ({ count: 1, theme: { colour: 'red' } }),
  methods: {
    reset() {
      this.count = 0
    },
  },
}
</script>
