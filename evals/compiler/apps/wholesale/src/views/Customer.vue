<template>
  <w-tabs v-model="tab">
    <w-pane name="account" label="Account">{{ customer.name }} may owe up to {{ customer.limit | money }}.</w-pane>
    <w-pane name="contacts" :label="`Contacts (${customer.contacts.length})`">
      <p v-for="{ role, phone } in customer.contacts" :key="phone">{{ role }}: {{ phone }}</p>
      <w-input v-model="phone" placeholder="Phone" @keyup.enter.native="add" />
    </w-pane>
    <w-pane name="notes" label="Notes">
      <textarea v-model.lazy="note" rows="3" />
      <p v-html="note.replace(/</g, '&lt;').replace(/\*(.+?)\*/g, '<b>$1</b>')" />
    </w-pane>
  </w-tabs>
</template>

<script>
export default {
  props: ['id'],
  data: () => ({ tab: 'account', phone: '', note: 'Deliver *before nine*' }),
  computed: { customer () { return this.$store.getters['sales/customer'](this.id) } },
  beforeRouteEnter (to, from, next) { next(vm => { vm.tab = to.query.tab || 'account' }) },
  methods: {
    add () {
      this.$store.commit('sales/CUSTOMER', { id: +this.id, contacts: this.customer.contacts.concat({ role: 'Kitchen', phone: this.phone }) })
      this.phone = ''
    }
  }
}
</script>
