<template>
  <el-table-column v-bind="$attrs">
    <template v-slot="{ row }"><slot :row="row"><stock-badge :count="row.stock" /></slot></template>
  </el-table-column>
</template>

<script>
import StockBadge from './StockBadge.vue'

export default { components: { StockBadge }, inheritAttrs: false }
</script>
