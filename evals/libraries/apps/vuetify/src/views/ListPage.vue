<template>
  <v-data-table v-model="chosen" :headers="headers" :items="plants" :search="search" :sort-by.sync="sortBy" show-select>
    <template #top>
      <v-text-field id="search" v-model="search" :label="`${chosen.length} chosen, sorted by ${sortBy}`" />
    </template>
    <template #item.stock="{ item }"><stock-badge :count="item.stock" /></template>
    <template #item.actions="{ item }">
      <counter v-model="item.stock" />
      <v-btn small class="remove" @click="plants.splice(plants.indexOf(item), 1)">Remove</v-btn>
    </template>
  </v-data-table>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'
import { plants } from '../plants'

export default {
  components: { Counter, StockBadge },
  data: () => ({
    plants: plants(),
    chosen: [],
    search: '',
    sortBy: 'id',
    headers: ['name', 'stock', 'actions'].map((value) => ({ text: value, value })),
  }),
}
</script>
