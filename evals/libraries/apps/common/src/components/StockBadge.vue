<template>
  <span class="stock" :class="{ out: !count }">{{ count ? `${count} in stock` : 'Sold out' }}</span>
</template>

<script>
export default { props: { count: Number } }
</script>

<style scoped>
.stock {
  padding: 2px 6px;
  border-radius: 4px;
  background: #d9f2d9;
}
.out {
  background: #f8d7d7;
}
</style>
