<template>
  <div>
    <el-button id="open" @click="outer = true">Order</el-button>
    <el-button id="ask" @click="ask">Ask</el-button>
    <el-button id="less" @click="panes.shift()">Fewer</el-button>
    <el-tooltip content="Counted today"><stock-badge id="hint" :count="count" /></el-tooltip>
    <el-tabs v-model="tab">
      <el-tab-pane v-for="pane in panes" :key="pane" :name="pane">
        <span slot="label">{{ pane }} <stock-badge :count="count" /></span>
        About {{ pane }}
      </el-tab-pane>
      <el-tab-pane label="Care" name="Care">Water weekly.</el-tab-pane>
    </el-tabs>
    <el-collapse-transition><p v-show="tab === 'Care'">Less in winter.</p></el-collapse-transition>
    <el-carousel height="60px" :autoplay="false" arrow="always">
      <el-carousel-item v-for="size in 3" :key="size"><stock-badge :count="size * count" /></el-carousel-item>
    </el-carousel>
    <el-drawer title="Basket" :visible.sync="outer" append-to-body destroy-on-close>
      <counter v-model="count" />
      <el-button id="inner" @click="inner = true">Pay</el-button>
      <el-dialog v-if="inner" visible title="Sure?" append-to-body @close="inner = false">
        <template #footer><el-button id="pay" @click="pay">Pay for {{ count }}</el-button></template>
      </el-dialog>
    </el-drawer>
  </div>
</template>

<script>
import { Notification } from 'element-ui'
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { Counter, StockBadge },
  data: () => ({ outer: false, inner: false, count: 1, tab: 'Sun', panes: ['Soil', 'Sun'] }),
  methods: {
    async ask() {
      const h = this.$createElement
      await this.$msgbox({ title: 'Clear?', message: h('p', ['You have ', h(StockBadge, { props: { count: this.count } })]) })
      this.count = 0
    },
    pay() {
      this.inner = this.outer = false
      Notification({ title: 'Paid', message: this.$createElement('i', `${this.count} plants`), duration: 0 })
    },
  },
}
</script>
