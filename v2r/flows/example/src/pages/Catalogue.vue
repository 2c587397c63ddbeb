<template>
  <section>
    <h1>Borrow, don't buy</h1>
    <input id="search" v-model.trim="search" placeholder="Search" />
    <label><input id="in-stock" v-model="inStockOnly" type="checkbox" /> On the shelf now</label>
    <div class="shelf">
      <tool-card v-for="tool in matches" :key="tool.id" :tool="tool" />
    </div>
    <p v-if="!matches.length">Nothing matches “{{ search }}”.</p>
  </section>
</template>

<script>
import ToolCard from '../components/ToolCard.vue'

export default {
  components: { ToolCard },
  data: () => ({ search: '', inStockOnly: false }),
  computed: {
    matches() {
      return this.$store.state.tools
        .filter(tool => tool.name.toLowerCase().includes(this.search.toLowerCase()))
        .filter(tool => tool.stock || !this.inStockOnly)
    },
  },
}
</script>

<style scoped>
.shelf {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 24px;
  margin-top: 24px;
}
</style>
