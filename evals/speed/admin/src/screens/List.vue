<template>
  <section>
    <h1>TITLE</h1>
    <input v-model.trim="query" placeholder="Search">
    <label><input v-model="lowOnly" type="checkbox"> Low stock</label>
    <DataTable :rows="matching" :columns="['name', 'stock']">
      <template #default="{ row }"><button @click="chosen = row">Restock</button></template>
    </DataTable>
    <ModalBox v-if="chosen" @close="chosen = null" @confirm="restock">
      <p>Order ten more of {{ chosen.name }}?</p>
    </ModalBox>
  </section>
</template>

<script>
import DataTable from '../components/DataTable.vue'
import ModalBox from '../components/ModalBox.vue'

export default {
  components: { DataTable, ModalBox },
  data: () => ({ rows: [], query: '', lowOnly: false, chosen: null }),
  computed: {
    matching() {
      return this.rows.filter(row => row.name.includes(this.query) && (!this.lowOnly || row.stock < 3))
    },
  },
  async created() {
    this.rows = await (await fetch('/rows.json')).json()
  },
  methods: {
    restock() {
      this.chosen.stock += 10
      this.chosen = null
    },
  },
}
</script>
