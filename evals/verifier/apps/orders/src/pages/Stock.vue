<template>
  <ul>
    <li v-for="item in items" :key="item.id">
      {{ item.name }}: {{ item.count }}
      <button v-if="item.count === 0" class="order" @click="order(item)">Order</button>
      <button class="delete" @click="remove(item)">Delete</button>
    </li>
  </ul>
</template>

<script>
export default {
  data: () => ({ items: [] }),
  async created() {
    this.items = await (await fetch('/api/stock.json')).json()
  },
  methods: {
    async order(item) {
      await this.$send('POST', '/api/orders', { item: item.id, amount: 10 })
      item.count += 10
    },
    async remove(item) {
      await this.$send('DELETE', '/api/stock', { id: item.id, reason: 'sold out' })
      this.items = this.items.filter((other) => other !== item)
    },
  },
}
</script>
