<template>
  <div>
    <el-checkbox id="ids" v-model="showsIds">Numbers</el-checkbox>
    <el-table ref="table" :data="plants" row-key="id" border>
      <el-table-column type="expand">
        <template slot-scope="{ row }"><counter v-model="row.stock" /></template>
      </el-table-column>
      <el-table-column v-if="showsIds" key="id" prop="id" label="No." />
      <el-table-column prop="name" label="Name" sortable :render-header="heading" />
      <el-table-column label="Shelf">
        <stock-column label="Stock" />
        <stock-column v-slot="{ row }" label="Twice">{{ row.stock * 2 }}</stock-column>
      </el-table-column>
      <el-table-column fixed="right" :formatter="badge" label="Again" />
      <el-table-column fixed="right">
        <template slot-scope="{ row, $index }">
          <el-popconfirm title="Remove it?" @confirm="plants.splice($index, 1)">
            <a slot="reference" class="remove">Remove {{ row.name }}</a>
          </el-popconfirm>
        </template>
      </el-table-column>
    </el-table>
    <el-descriptions title="Totals" border>
      <el-descriptions-item label="Kinds">{{ plants.length }}</el-descriptions-item>
      <el-descriptions-item><template slot="label">First</template><stock-badge :count="plants[0].stock" /></el-descriptions-item>
    </el-descriptions>
    <p>Visit {{ visits }}</p>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'
import StockColumn from '../components/StockColumn.vue'
import { plants } from '../plants'

export default {
  name: 'ListPage',
  components: { Counter, StockBadge, StockColumn },
  data: () => ({ plants: plants(), showsIds: false, visits: 0 }),
  activated() {
    this.visits++
  },
  methods: {
    heading(h, { column }) {
      return h('el-tooltip', { props: { content: 'As on the label' } }, [h('u', column.label)])
    },
    badge(row) {
      return this.$createElement(StockBadge, { props: { count: row.stock } })
    },
  },
}
</script>
