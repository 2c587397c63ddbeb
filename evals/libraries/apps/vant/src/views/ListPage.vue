<template>
  <van-list v-model="loading" :finished="plants.length > 0" finished-text="That is all" @load="load">
    <van-collapse v-model="expanded">
      <van-collapse-item v-for="(plant, index) in plants" :key="plant.id" :name="plant.id" :title="plant.name">
        <template #value><stock-badge :count="plant.stock" /></template>
        <counter v-model="plant.stock" />
        <van-button class="remove" size="mini" @click="plants.splice(index, 1)">Remove</van-button>
      </van-collapse-item>
    </van-collapse>
  </van-list>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'
import { plants } from '../plants'

export default {
  components: { Counter, StockBadge },
  data: () => ({ plants: [], expanded: [], loading: false }),
  methods: {
    async load() {
      this.plants.push(...(await plants()))
      this.loading = false
    },
  },
}
</script>
