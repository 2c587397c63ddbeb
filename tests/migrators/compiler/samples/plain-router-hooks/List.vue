<template>
  <button id="open" @click="open">Page {{ $route.query.page }}</button>
</template>

<script>
import { log } from './log'

export default {
  watch: {
    '$route.query.page'(page) {
      log('page', page)
    },
  },
  methods: {
    open() {
      this.$router.push({ path: '/detail/1', query: { rows: [{ id: 1 }] } })
    },
  },
}
</script>
