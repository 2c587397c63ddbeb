<template>
  <div>
    <div class="toolbar">
      <w-input v-model.trim="query.text" placeholder="Search" @keyup.esc="reset" />
      <label><input v-model="query.low" type="checkbox" id="low"> Low stock</label>
      <router-link to="new" append>New product</router-link>
    </div>
    <w-table :rows="items" :columns="columns" :style="{ opacity: loading ? 0.5 : 1 }">
      <router-link slot="name" slot-scope="{ row }" :to="{ name: 'product', params: { id: row.id } }">{{ row.name }}</router-link>
      <template slot="empty">Nothing matches “{{ query.text }}”</template>
    </w-table>
    <w-pager v-bind.sync="paging" :total="total" />
  </div>
</template>

<script>
import paged from '@/mixins/paged'

export default {
  mixins: [paged],
  data () {
    return {
      query: { text: '', low: false },
      columns: [
        { key: 'sku', title: 'SKU' }, { key: 'name' }, { key: 'price', filter: 'money' },
        { key: 'stock', render: (h, row) => h('b', { class: { 'is-bad': row.stock < row.min }, attrs: { title: `Minimum ${row.min}` } }, row.stock) }
      ]
    }
  },
  methods: {
    source () {
      const { text, low } = this.query
      return this.$store.state.catalog.products.filter(p => p.name.toLowerCase().includes(text.toLowerCase()) && (!low || p.stock < p.min))
    },
    reset () { this.query = this.$options.data.call(this).query }
  }
}
</script>
