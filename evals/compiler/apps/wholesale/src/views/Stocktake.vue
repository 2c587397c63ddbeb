<template>
  <div>
    <table>
      <tr v-for="(p, i) in shelf" :key="p.id" v-level="p.id in counts && counts[p.id] !== p.stock">
        <td>{{ p.name }}</td>
        <td>{{ p.stock }}</td>
        <td><input ref="cells" :value="counts[p.id]" size="4" @input="count(p, $event.target.value)" @keydown.enter.prevent="advance(i)"></td>
      </tr>
    </table>
    <w-button :disabled="!Object.keys(counts).length" @click="post">Post variance of {{ variance | money }}</w-button>
  </div>
</template>

<script>
export default {
  data: () => ({ counts: {} }),
  computed: {
    shelf () { return this.$store.state.catalog.products.slice(0, 6) },
    variance () { return this.shelf.reduce((sum, p) => sum + ((this.counts[p.id] ?? p.stock) - p.stock) * p.price, 0) }
  },
  methods: {
    count (p, text) { text === '' ? this.$delete(this.counts, p.id) : this.$set(this.counts, p.id, Number(text)) },
    advance (i) { this.$refs.cells[i + 1]?.focus() },
    post () {
      this.shelf.filter(p => p.id in this.counts).forEach(p => this.$store.commit('catalog/ADJUST', { id: p.id, by: this.counts[p.id] - p.stock }))
      this.counts = {}
    }
  }
}
</script>
