<template>
  <section>
    <h1>TITLE</h1>
    <button v-for="each in ['Stock', 'Loans']" :key="each" :disabled="tab === each" @click="tab = each">{{ each }}</button>
    <DataTable v-if="tab === 'Stock'" :rows="$store.state.tools" :columns="['name', 'stock']">
      <template #default="{ row }">
        <button :disabled="!row.stock" @click="$store.commit('borrow', row)">Lend</button>
      </template>
    </DataTable>
    <ul v-else>
      <li v-for="tool in $store.getters.loans" :key="tool.id">{{ tool.name }}, {{ tool.centsPerDay | money }}</li>
    </ul>
  </section>
</template>

<script>
import DataTable from '../components/DataTable.vue'

export default { components: { DataTable }, data: () => ({ tab: 'Stock' }) }
</script>
