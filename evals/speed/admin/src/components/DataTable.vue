<template>
  <div>
    <table>
      <thead>
        <tr><th v-for="key in columns" :key="key" @click="order = key">{{ key }}</th><th></th></tr>
      </thead>
      <tbody>
        <tr v-for="row in shown" :key="row.id">
          <td v-for="key in columns" :key="key">{{ row[key] }}</td>
          <td><slot :row="row" /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="!rows.length">Nothing matches.</p>
    <button :disabled="page === 0" @click="page--">Previous</button>
    <button :disabled="(page + 1) * 4 >= rows.length" @click="page++">Next</button>
  </div>
</template>

<script>
export default {
  props: { rows: Array, columns: Array },
  data: () => ({ order: 'id', page: 0 }),
  computed: {
    shown() {
      const sorted = [...this.rows].sort((a, b) => (a[this.order] > b[this.order] ? 1 : -1))
      return sorted.slice(this.page * 4, this.page * 4 + 4)
    },
  },
  watch: { rows() { this.page = 0 } },
}
</script>
