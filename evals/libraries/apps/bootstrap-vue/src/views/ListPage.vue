<template>
  <div>
    <b-table :items="plants" :fields="fields" :sort-by.sync="sortBy" :current-page="page" per-page="2" primary-key="id">
      <template #cell(stock)="{ value }"><stock-badge :count="value" /></template>
      <template #cell(actions)="row">
        <counter v-model="row.item.stock" />
        <b-button size="sm" class="details" @click="row.toggleDetails">Details</b-button>
        <b-button size="sm" class="remove" @click="plants.splice(plants.indexOf(row.item), 1)">Remove</b-button>
      </template>
      <template #row-details="{ item }">Number {{ item.id }}</template>
    </b-table>
    <b-pagination v-model="page" :total-rows="plants.length" per-page="2" />
    <p>Sorted by {{ sortBy }}</p>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'
import { plants } from '../plants'

export default {
  components: { Counter, StockBadge },
  data: () => ({ plants: plants(), page: 1, sortBy: 'id', fields: [{ key: 'name', sortable: true }, 'stock', 'actions'] }),
}
</script>
