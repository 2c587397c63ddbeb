<template>
  <main>
    <h1>Search</h1>
    <input id="words" v-model="words" type="search" />
    <p v-for="ware in found" :key="ware">{{ ware }}</p>
  </main>
</template>

<script>
export default {
  data: () => ({ words: '', wares: ['Rope', 'Sailcloth', 'Nails'] }),
  computed: {
    found() {
      return this.wares.filter(ware => ware.includes(this.words))
    },
  },
}
</script>
