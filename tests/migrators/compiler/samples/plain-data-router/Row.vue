<template>
  <div>
    <p>Row {{ $route.params.row }} at {{ $route.path }}{{ $route.hash }} with {{ $route.query }}</p>
    <button id="sort" @click="sort">Sort</button>
    <button id="relative" @click="$router.push('third')">Third</button>
  </div>
</template>

<script>
import { log } from './log'

export default {
  watch: {
    '$route.params.row'(row, before) {
      log('row', row, before)
    },
  },
  created() {
    log('created', `${this.$route.params.row}`)
  },
  methods: {
    sort() {
      this.$router.push({ query: { sort: 1 } }).catch(() => {})
    },
  },
}
</script>
