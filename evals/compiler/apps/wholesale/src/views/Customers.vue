<template>
  <div>
    <w-table :rows="$store.state.sales.customers" :columns="columns">
      <template v-slot:name="{ row, index }">{{ index + 1 }}. <router-link :to="'/customers/' + row.id">{{ row.name }}</router-link></template>
    </w-table>
    <w-dialog :visible.sync="editing" :title="draft.name">
      <w-field label="Credit limit"><input v-focus v-model.number="draft.limit" id="limit"></w-field>
      <w-field label="On hold"><input v-model="draft.onHold" type="checkbox"></w-field>
      <template #footer><w-button primary @click="save">Save</w-button></template>
    </w-dialog>
  </div>
</template>

<script>
export default {
  data () {
    return {
      editing: false,
      draft: {},
      columns: [
        { key: 'name' }, { key: 'limit', filter: 'money' },
        { key: 'actions', render: (h, row) => h('div', [h('w-button', { props: { primary: row.onHold }, on: { click: () => this.edit(row) } }, 'Edit'), row.onHold && ' On hold']) }
      ]
    }
  },
  methods: {
    edit (row) {
      this.draft = Object.assign({}, row)
      this.editing = true
    },
    save () {
      this.$store.commit('sales/CUSTOMER', this.draft)
      this.editing = false
    }
  }
}
</script>
