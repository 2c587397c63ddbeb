<template>
  <div v-if="order">
    <p>#{{ order.id }} for <b>{{ order.customer }}</b> on {{ order.date | day }} <w-tag :kind="order.status" /></p>
    <dl>
      <template v-for="line in order.lines">
        <dt :key="'t' + line.productId">{{ line.qty }} &times; {{ product(line.productId).name }}</dt>
        <dd :key="'d' + line.productId">{{ product(line.productId).stock }} on the shelf</dd>
      </template>
    </dl>
    <div class="toolbar">
      <w-button v-if="order.status === 'open'" @click="$store.dispatch('sales/pick', order)">Mark picked</w-button>
      <w-button v-else-if="order.status === 'picked'" primary @click="invoice">Raise invoice</w-button>
      <router-link :to="`/orders/${+id + 1}`">Next order</router-link>
    </div>
  </div>
  <p v-else>No order {{ id }}.</p>
</template>

<script>
import { mapGetters } from 'vuex'

export default {
  props: ['id'],
  computed: {
    ...mapGetters({ rows: 'sales/rows', product: 'catalog/byId' }),
    order () { return this.rows.find(o => o.id === +this.id) }
  },
  methods: {
    invoice () {
      this.$confirm(`Invoice ${this.$options.filters.money(this.order.total)}?`).then(yes => {
        if (yes) this.$store.commit('sales/STATUS', { id: this.order.id, status: 'invoiced' })
      })
    }
  }
}
</script>
