<template>
  <a-table :columns="columns" :data-source="plants" row-key="id" :row-selection="{ selectedRowKeys: chosen, onChange: choose }">
    <stock-badge slot="stock" slot-scope="count" :count="count" />
    <template slot="actions" slot-scope="text, plant">
      <counter v-model="plant.stock" />
      <a-button class="remove" size="small" @click="plants.splice(plants.indexOf(plant), 1)">Remove</a-button>
    </template>
    <template slot="footer">{{ chosen.length }} chosen</template>
  </a-table>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'
import { plants } from '../plants'

const columns = [
  { title: 'Name', dataIndex: 'name', sorter: (a, b) => a.name.localeCompare(b.name) },
  { title: 'Stock', dataIndex: 'stock', scopedSlots: { customRender: 'stock' } },
  { title: 'Actions', key: 'actions', scopedSlots: { customRender: 'actions' } },
]

export default {
  components: { Counter, StockBadge },
  data: () => ({ columns, plants: plants(), chosen: [] }),
  methods: {
    choose(keys) {
      this.chosen = keys
    },
  },
}
</script>
