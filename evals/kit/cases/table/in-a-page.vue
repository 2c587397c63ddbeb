<template>
  <div>
    <el-tabs v-model="tab">
      <el-tab-pane label="Intro" name="intro">Hello</el-tab-pane>
      <el-tab-pane label="List" name="list">
        <keep-alive>
          <el-table v-if="tab === 'list'" key="kept" v-loading="loading" :data="rows" border @header-dragend="report">
            <el-table-column prop="id" label="Id" width="100" class-name="id" sortable />
            <el-table-column prop="title" label="Title" align="center" show-overflow-tooltip class-name="title" />
            <el-table-column label="Edit">
              <template slot-scope="{ row }">
                <el-input v-if="row.editing" v-model="row.title" size="mini" />
                <span v-else class="own" @click="row.editing = true">Edit</span>
              </template>
            </el-table-column>
            <el-table-column width="160">
              <template slot-scope="{ row }">
                <el-popover trigger="hover" :content="'About ' + row.id"><u slot="reference">About</u></el-popover>
                <el-dropdown trigger="click" @command="rows = rows.filter((each) => each !== row)">
                  <b>More</b>
                  <el-dropdown-menu slot="dropdown"><el-dropdown-item>Drop {{ row.id }}</el-dropdown-item></el-dropdown-menu>
                </el-dropdown>
              </template>
            </el-table-column>
          </el-table>
        </keep-alive>
      </el-tab-pane>
    </el-tabs>
    <el-dialog :visible.sync="isOpen" title="Rows">
      <el-table :data="rows" height="calc(30vh)" highlight-selection-row>
        <el-table-column type="selection" fixed />
        <el-table-column prop="title" label="Title" />
      </el-table>
    </el-dialog>
    <button id="load" @click="load">Load</button>
    <button id="open" @click="isOpen = true">Open</button>
  </div>
</template>

<script>
export default {
  data: () => ({ tab: 'intro', rows: null, loading: false, isOpen: false }),
  methods: {
    load() {
      this.loading = true
      setTimeout(() => {
        this.rows = [1, 2, 3].map((id) => ({ id, title: 'Quite long words '.repeat(id * id), editing: false }))
        this.loading = false
      }, 100)
    },
    report(width, old, column) {
      this.$log('resized', width, old, column.label)
    },
  },
}
</script>

<style scoped>
.own {
  color: teal;
}
/* A handle for the drag, on the cell's right edge. */
div ::v-deep th.id .caret-wrapper {
  position: absolute;
  right: -10px;
}
</style>

<steps>
click #tab-list
click #load
hover td.title >> nth=2
hover td.title >> nth=1
click .own
fill td input => Typed
hover u >> nth=1
click b >> nth=1
click text=Drop 2
drag th.id .caret-wrapper => 60,0
click #tab-intro
click #tab-list
click #open
click .el-dialog .el-table__fixed td .el-checkbox
</steps>
