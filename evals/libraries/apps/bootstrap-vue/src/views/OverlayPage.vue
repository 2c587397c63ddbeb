<template>
  <div>
    <b-button id="open" v-b-modal.order>Order</b-button>
    <button id="toggle" v-b-toggle.care class="btn btn-link">Care</button>
    <span id="hint" v-b-tooltip.hover title="Counted today"><stock-badge :count="count" /></span>
    <b-dropdown id="packs" text="Packs">
      <b-dropdown-item-button v-for="size in [5, 10]" :key="size" @click="count = size">Pack of {{ size }}</b-dropdown-item-button>
    </b-dropdown>
    <b-button id="ask" @click="ask">Clear</b-button>
    <b-collapse id="care"><b-card title="Care">Water weekly.</b-card></b-collapse>
    <b-tabs>
      <b-tab title="Summary">{{ count }} ordered</b-tab>
      <b-tab title="Stock" lazy><stock-badge :count="count" /></b-tab>
    </b-tabs>
    <b-modal id="order" title="How many?" @ok="thank"><counter v-model="count" /></b-modal>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { Counter, StockBadge },
  data: () => ({ count: 0 }),
  methods: {
    thank() {
      this.$bvToast.toast(`Ordered ${this.count}`, { title: 'Thanks', noAutoHide: true, solid: true })
    },
    async ask() {
      if (await this.$bvModal.msgBoxConfirm('Clear the order?')) this.count = 0
    },
  },
}
</script>
