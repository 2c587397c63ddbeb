<template>
  <div>
    <div class="toolbar">
      <select v-model="query.status">
        <option value="">Any status</option>
        <option v-for="s in ['open', 'picked', 'invoiced']" :key="s" :value="s">{{ s | capitalize }}</option>
      </select>
      <w-button id="pick" :disabled="!selection.length" @click="pickAll">Pick {{ selection.length }}</w-button>
    </div>
    <w-table :rows="items" :columns="$options.columns" :selection.sync="selection" @row-click="$router.push(`/orders/${$event.id}`)">
      <template #status="{ row }"><w-tag :kind="row.status" /></template>
    </w-table>
    <w-pager :page.sync="paging.page" :size="paging.size" :total="total" />
  </div>
</template>

<script>
import { createNamespacedHelpers } from 'vuex'
import paged from '@/mixins/paged'

const { mapActions, mapGetters } = createNamespacedHelpers('sales')

export default {
  mixins: [paged],
  columns: [{ key: 'id' }, { key: 'customer' }, { key: 'date', filter: 'day' }, { key: 'status' }, { key: 'total', filter: 'money' }],
  data () { return { selection: [], query: { status: this.$route.query.status || '' } } },
  computed: mapGetters(['rows']),
  watch: { 'query.status' (status) { this.$router.replace({ query: status ? { status } : {} }) } },
  methods: {
    ...mapActions(['pick']),
    source () { return this.rows.filter(o => !this.query.status || o.status === this.query.status) },
    pickAll () {
      this.rows.filter(o => o.status === 'open' && this.selection.includes(o.id)).forEach(o => this.pick(o))
      this.selection = []
      this.load()
    }
  }
}
</script>
