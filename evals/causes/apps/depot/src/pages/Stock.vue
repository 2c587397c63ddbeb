<template>
  <main>
    <h1>Stock</h1>
    <p v-for="ware in wares.slice(0, 2)" :key="ware">{{ ware }}</p>
  </main>
</template>

<script>
export default {
  data: () => ({ wares: [] }),
  async created() {
    const answer = await fetch('/stock.json?limit=20')
    this.wares = await answer.json()
  },
}
</script>
