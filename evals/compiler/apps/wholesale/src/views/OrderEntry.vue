<template>
  <div>
    <w-field label="Customer"><w-select id="customer" v-model="customerId" :options="customers" /></w-field>
    <div v-for="(line, i) in lines" :key="i" class="toolbar line">
      <select v-model="line.product"><option v-for="p in products" :key="p.id" :value="p">{{ p.name }}</option></select>
      <input v-model.number="line.qty" type="number" min="1">
      {{ line.product.price * line.qty | money }}
      <w-button v-if="lines.length > 1" @click="lines.splice(i, 1)">Remove</w-button>
    </div>
    <div class="toolbar">
      <w-button @click="lines.push({ product: products[lines.length], qty: 1 })">Add line</w-button>
      <span v-if="!customerId">Choose a customer</span>
      <span v-else-if="total > customers[customerId - 1].limit" class="is-bad">Over the credit limit</span>
      <w-button v-else primary @click.once="place">Place for {{ total | money }}</w-button>
    </div>
  </div>
</template>

<script>
import { mapState } from 'vuex'

export default {
  data: () => ({ customerId: null, lines: [] }),
  computed: {
    ...mapState({ products: s => s.catalog.products, customers: s => s.sales.customers }),
    total () { return this.lines.reduce((sum, l) => sum + l.qty * l.product.price, 0) }
  },
  created () { this.lines.push({ product: this.products[0], qty: 1 }) },
  methods: {
    async place () {
      const lines = this.lines.map(({ product, qty }) => ({ productId: product.id, qty }))
      const id = await this.$store.dispatch('sales/place', { customerId: this.customerId, lines })
      this.$router.push({ name: 'order', params: { id } })
    }
  }
}
</script>
