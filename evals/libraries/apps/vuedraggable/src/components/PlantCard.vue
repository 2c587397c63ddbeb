<template>
  <li class="card">
    <b class="handle">{{ plant.name }}</b>
    <stock-badge :count="plant.stock" />
    <slot />
  </li>
</template>

<script>
import StockBadge from './StockBadge.vue'

export default { components: { StockBadge }, props: ['plant'] }
</script>
