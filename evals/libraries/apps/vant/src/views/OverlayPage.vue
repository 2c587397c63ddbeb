<template>
  <div>
    <van-cell id="open" title="Order" is-link @click="open = true"><stock-badge :count="count" /></van-cell>
    <van-button id="ask" @click="ask">Clear</van-button>
    <van-tabs v-model="tab">
      <van-tab title="Care">Water weekly.</van-tab>
      <van-tab title="Shelf"><stock-badge :count="count" /></van-tab>
    </van-tabs>
    <van-popup v-model="open" position="bottom" closeable get-container="body" :style="{ height: '30%' }">
      <counter v-model="count" />
    </van-popup>
  </div>
</template>

<script>
import { Toast } from 'vant'
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { Counter, StockBadge },
  data: () => ({ open: false, count: 0, tab: 0 }),
  methods: {
    async ask() {
      await this.$dialog.confirm({ message: 'Clear the order?' })
      this.count = 0
      Toast({ message: 'Cleared', duration: 0 })
    },
  },
}
</script>
