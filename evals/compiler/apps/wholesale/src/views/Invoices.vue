<template>
  <table>
    <template v-for="row in invoices">
      <tr :key="row.id" class="invoice" @click="open = open === row.id ? null : row.id">
        <td>{{ row.id | reference }}</td><td>{{ row.customer }}</td>
        <td :class="row.due > 0 && 'is-bad'">{{ row.due | money }}</td>
      </tr>
      <tr v-if="open === row.id" :key="row.id + '-pay'">
        <td colspan="3"><w-input v-model.number="amount" /> <w-button :disabled="!(amount > 0 && amount <= row.due)" @click="pay(row)">Record payment</w-button></td>
      </tr>
    </template>
  </table>
</template>

<script>
export default {
  filters: { reference: id => 'INV' + String(id).padStart(6, '0') },
  data: () => ({ open: null, amount: 0 }),
  computed: {
    invoices () {
      const { sales, session } = this.$store.state
      return this.$store.getters['sales/rows'].filter(o => o.status === 'invoiced')
        .map(o => ({ ...o, due: +(o.total * (1 + session.prefs.vat / 100) - (sales.paid[o.id] || 0)).toFixed(2) }))
    }
  },
  watch: { open (id) { if (id) this.amount = this.invoices.find(o => o.id === id).due } },
  methods: {
    pay ({ id }) {
      this.$store.commit('sales/PAY', { id, amount: this.amount })
      this.open = null
      this.notify('Payment recorded')
    }
  }
}
</script>
