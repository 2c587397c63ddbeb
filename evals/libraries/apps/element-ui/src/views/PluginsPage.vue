<template>
  <div>
    <button id="buy" @click="add('Fern')">Buy</button>
    <p>{{ names.join(', ') }}</p>
    <portal v-if="size" to="notice">In the basket: <stock-badge :count="size" /></portal>
  </div>
</template>

<script>
import { mapActions, mapState } from 'pinia'
import { useBasket } from '../basket'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { StockBadge },
  metaInfo() {
    return { title: `${this.size} plants` }
  },
  computed: mapState(useBasket, ['names', 'size']),
  methods: mapActions(useBasket, ['add']),
}
</script>
