<template>
  <div>
    <Button id="open" @click="open = true">Order</Button>
    <Poptip title="Stock" placement="bottom">
      <stock-badge :count="count" />
      <div slot="content">Counted today: {{ count }}</div>
    </Poptip>
    <Button id="ask" @click="ask">Clear</Button>
    <Tabs value="care">
      <TabPane label="Care" name="care">Water weekly.</TabPane>
      <TabPane label="Shelf" name="stock"><stock-badge :count="count" /></TabPane>
    </Tabs>
    <Modal v-model="open" title="How many?" class-name="order" @on-ok="$Message.success({ content: `Ordered ${count}`, duration: 0 })">
      <counter v-model="count" />
    </Modal>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { Counter, StockBadge },
  data: () => ({ open: false, count: 0 }),
  methods: {
    ask() {
      this.$Modal.confirm({ title: 'Clear the order?', onOk: () => (this.count = 0) })
    },
  },
}
</script>
