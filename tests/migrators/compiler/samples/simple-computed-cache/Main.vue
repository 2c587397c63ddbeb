<template>
  <div>
    <p>{{ stamped }} {{ stamped }} {{ serial }} {{ other }}</p>
    <watching :list="list" />
    <button id="other" @click="other++">Other</button>
    <button id="source" @click="source++">Source</button>
  </div>
</template>

<script>
import Watching from './Watching.vue'
import { nextId } from './ids'

export default {
  components: { Watching },
  data: () => ({ source: 0, other: 0, serial: nextId() }),
  computed: {
    stamped() {
      return `${this.source}#${nextId()}`
    },
    list() {
      return [this.source]
    },
  },
}
</script>
