<template>
  <div>
    <el-table
      ref="table"
      :data="rows"
      row-key="id"
      highlight-current-row
      :current-row-key="2"
      @filter-change="$log('filter', $event)"
      @sort-change="$log('sort', $event.prop, $event.order)"
      @selection-change="$log('selection', $event)"
      @cell-mouse-enter="(row, column) => $log('enter', row.id, column.label)"
      @row-contextmenu="(row, column, event) => $log('menu', row.id, event)"
    >
      <el-table-column type="selection" reserve-selection />
      <el-table-column prop="kind" label="Kind" column-key="kind" class-name="kind" :filters="kinds" :filter-method="matches" />
      <el-table-column
        prop="size"
        label="Size"
        column-key="size"
        class-name="size"
        :filters="sizes"
        :filter-method="matches"
        :filter-multiple="false"
        :filtered-value="[1]"
        filter-placement="bottom-start"
      />
      <el-table-column prop="id" label="Server" class-name="server" sortable="custom" :sort-orders="['descending', 'ascending']" />
      <el-table-column label="Own" class-name="own" sortable :sort-by="['kind', (row) => -row.id]" />
    </el-table>
    <button id="clear" @click="$refs.table.clearFilter()">Clear</button>
    <button id="reload" @click="rows = rows.slice(1).map((row) => ({ ...row }))">Reload</button>
    <button id="all" @click="$refs.table.toggleAllSelection()">Toggle</button>
  </div>
</template>

<script>
export default {
  data: () => ({
    kinds: ['Rope', 'Sail'].map((text) => ({ text, value: text.toLowerCase() })),
    sizes: [{ text: 'Small', value: 1 }, { text: 'Large', value: 2 }],
    rows: [
      { id: 1, kind: 'sail', size: 1 },
      { id: 2, kind: 'rope', size: 1 },
      { id: 3, kind: 'sail', size: 2 },
    ],
  }),
  methods: { matches: (value, row, column) => row[column.property] === value },
}
</script>

<steps>
click .size .el-table__column-filter-trigger
click .el-table-filter__list >> text=All
click .kind .el-table__column-filter-trigger
click .el-table-filter >> text=Sail
click text=Confirm
click #clear
click th.server
click th.server
click th.own
click td .el-checkbox
rightclick td.own
click #reload
click #all
</steps>
