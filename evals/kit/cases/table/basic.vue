<template>
  <div>
    <el-table
      ref="table"
      :data="rows"
      border
      stripe
      highlight-current-row
      show-summary
      :row-class-name="({ row }) => 'row-' + row.id"
      :header-cell-style="{ background: '#eef' }"
      :cell-style="({ row, columnIndex }) => (row.total > 20 && columnIndex === 3 ? 'color: red' : '')"
      :default-sort="{ prop: 'total', order: 'descending' }"
      @select="(rows, row) => $log('select', ids(rows), row.id)"
      @select-all="$log('all', ids($event))"
      @selection-change="$log('selection', ids($event))"
      @sort-change="$log('sort', $event.prop, $event.order, $event.column.label)"
      @current-change="(row, old) => $log('current', row, old)"
      @row-click="(row, column, event) => $log('row', row.id, column.property, event)"
      @cell-click="(row, column, cell) => $log('cell', row.id, column.label, cell)"
      @row-dblclick="$log('double', $event.id)"
      @header-click="$log('header', $event.label)"
    >
      <el-table-column type="selection" width="50" :selectable="(row) => row.id !== 3" />
      <el-table-column type="index" label="#" :index="10" />
      <el-table-column prop="owner.name" label="Owner" min-width="170" sortable class-name="owner" />
      <el-table-column prop="total" label="Total" align="right" sortable :formatter="(row) => '£' + row.total" />
      <el-table-column prop="note" label="Note" width="120px" show-overflow-tooltip class-name="note" />
      <el-table-column header-align="center">
        <template #header="{ $index }"><i class="el-icon-more" /> {{ $index }}</template>
        <template slot-scope="{ row, $index }">
          <el-button size="mini" class="raise" @click.stop="row.total += 100">Raise {{ $index }}</el-button>
        </template>
      </el-table-column>
    </el-table>
    <el-table :data="null"><el-table-column type="selection" /></el-table>
    <button id="remove" @click="rows.shift()">Remove</button>
    <button id="methods" @click="useMethods">Methods</button>
    <button id="empty" @click="rows = []">Empty</button>
  </div>
</template>

<script>
export default {
  data: () => ({
    rows: [
      { id: 1, owner: { name: 'Mina' }, total: 10.1, note: 'A note that is much too long for its column' },
      { id: 2, owner: { name: 'Ada' }, total: 30.2, note: 'Short' },
      { id: 3, owner: { name: 'Mina' }, total: 10.1, note: null },
      { id: 4, owner: { name: 'Zed' }, total: 5, note: true },
    ],
  }),
  methods: {
    ids: (rows) => rows.map((row) => row.id),
    useMethods() {
      const { table } = this.$refs
      table.clearSelection()
      table.toggleRowSelection(this.rows[0], true)
      table.setCurrentRow(this.rows[1])
      table.clearSort()
      table.sort('total', 'ascending')
      this.$log('read', this.ids(table.selection), table.columns.length)
    },
  },
}
</script>

<steps>
click .row-1 .el-checkbox
click th .el-checkbox
hover .row-1 .note
click .row-1 .owner
click th.owner
click th.owner .descending
click th.owner .descending
click .row-4 .raise
dblclick .row-2 .owner
click #remove
click #methods
click #empty
</steps>
