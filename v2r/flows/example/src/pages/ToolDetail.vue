<template>
  <section v-if="tool">
    <h1>{{ tool.name }}</h1>
    <p>{{ tool.centsPerDay | money }} a day, {{ tool.stock }} on the shelf.</p>
    <button id="borrow" :disabled="isBorrowed || !tool.stock" @click="borrow(tool)">
      {{ isBorrowed ? 'You have it' : 'Borrow' }}
    </button>
  </section>
  <p v-else>The library has no such tool.</p>
</template>

<script>
import { mapMutations, mapState } from 'vuex'

export default {
  props: { id: String },
  computed: {
    ...mapState(['tools', 'borrowed']),
    tool() {
      return this.tools.find(tool => tool.id === Number(this.id))
    },
    isBorrowed() {
      return this.borrowed.includes(this.tool.id)
    },
  },
  methods: mapMutations(['borrow']),
}
</script>
