<template>
  <div>
    <input id="search" v-model="query" @input="echo = query" @keyup.enter="submit" />
    <input id="agree" v-model="agreed" type="checkbox" @change="echo = `agreed ${agreed}`" />
    <digits />
    <p>{{ query }}|{{ echo }}|{{ sent }}</p>
  </div>
</template>

<script>
import Digits from './Digits.vue'

export default {
  components: { Digits },
  data: () => ({ query: '', echo: '', sent: '', agreed: false }),
  methods: {
    submit() {
      this.sent = this.query
      this.query = ''
    },
  },
}
</script>
