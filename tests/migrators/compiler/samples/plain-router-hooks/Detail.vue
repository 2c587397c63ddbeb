<template>
  <div>
    <p>{{ typeof $route.params.id }} {{ first }}</p>
    <button id="other" @click="$router.push('/detail/2')">Other</button>
    <button id="late" @click="late">Late</button>
  </div>
</template>

<script>
import { log } from './log'

export default {
  data: () => ({ first: '' }),
  watch: {
    $route() {
      log('moved to', this.$route.path)
    },
  },
  created() {
    log('created with', this.$route.query.rows)
    this.first = this.$route.path
  },
  methods: {
    late() {
      setTimeout(() => log('later', this.$route.params.id), 20)
      this.$router.replace({ path: '/detail/9' })
    },
  },
}
</script>
