<template>
  <div>
    <el-table id="open" :data="rows" row-key="id" default-expand-all>
      <el-table-column prop="id" />
    </el-table>
    <el-table id="closed" :data="rows" row-key="id">
      <el-table-column prop="id" />
    </el-table>
    <button id="reload" @click="rows = load()">Reload</button>
    <button id="empty" @click="rows = []">Empty</button>
  </div>
</template>

<script>
const load = () => [{ id: 1, children: [{ id: 2 }] }, { id: 3 }]
export default { data: () => ({ rows: load() }), methods: { load } }
</script>

<steps>
click #open .el-table__expand-icon
click #closed .el-table__expand-icon
click #reload
click #empty
click #reload
</steps>
