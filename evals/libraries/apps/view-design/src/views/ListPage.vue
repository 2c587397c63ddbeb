<template>
  <div>
    <Table :columns="columns" :data="plants" @on-selection-change="chosen = $event">
      <template slot="actions" slot-scope="{ row }">
        <counter v-model="find(row).stock" />
        <Button class="remove" size="small" @click="plants = plants.filter(({ id }) => id !== row.id)">Remove</Button>
      </template>
    </Table>
    <p>{{ chosen.length }} chosen</p>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'
import { plants } from '../plants'

export default {
  components: { Counter },
  data: () => ({
    plants: plants(),
    chosen: [],
    columns: [
      { type: 'selection', width: 60 },
      { title: 'Name', key: 'name', sortable: true },
      { title: 'Stock', render: (h, { row }) => h('div', [h(StockBadge, { props: { count: row.stock } })]) },
      { title: 'Actions', slot: 'actions' },
    ],
  }),
  methods: {
    find(row) {
      return this.plants.find(({ id }) => id === row.id) || row
    },
  },
}
</script>
