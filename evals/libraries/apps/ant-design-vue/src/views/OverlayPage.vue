<template>
  <div>
    <a-button id="open" @click="open = true">Order</a-button>
    <a-popover title="Stock" trigger="click">
      <template slot="content">Counted today: {{ count }}</template>
      <stock-badge :count="count" />
    </a-popover>
    <a-popconfirm title="Clear the order?" @confirm="count = 0"><a id="ask">Clear</a></a-popconfirm>
    <a-tabs default-active-key="care">
      <a-tab-pane key="care" tab="Care">Water weekly.</a-tab-pane>
      <a-tab-pane key="stock" tab="Shelf"><stock-badge :count="count" /></a-tab-pane>
    </a-tabs>
    <a-modal v-model="open" title="How many?" @ok="finish"><counter v-model="count" /></a-modal>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { Counter, StockBadge },
  data: () => ({ open: false, count: 0 }),
  methods: {
    finish() {
      this.open = false
      this.$message.success(`Ordered ${this.count}`, 0)
    },
  },
}
</script>
