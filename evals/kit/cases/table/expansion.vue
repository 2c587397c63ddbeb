<template>
  <div>
    <el-table id="details" ref="details" :data="rows" row-key="id" :expand-row-keys="open" stripe @expand-change="report">
      <el-table-column type="expand">
        <template slot-scope="{ row, $index }"><p>All about {{ row.name }}, {{ $index }}</p></template>
      </el-table-column>
      <el-table-column prop="name" label="Name" />
    </el-table>
    <el-table id="tree" ref="tree" :data="tree" row-key="id" size="mini" lazy :load="load" :tree-props="{ children: 'inside', hasChildren: 'more' }" @expand-change="report">
      <el-table-column type="index" />
      <el-table-column prop="name" label="Name" />
    </el-table>
    <el-table :data="[{ id: 1, children: [{ id: 2 }] }, { id: 3 }]" row-key="id" size="mini" default-expand-all :indent="40">
      <el-table-column prop="id" />
    </el-table>
    <el-table :data="marked" row-key="id" size="mini" default-expand-all>
      <el-table-column type="index" />
      <el-table-column prop="id" />
    </el-table>
    <button id="methods" @click="$refs.details.toggleRowExpansion(rows[0]), $refs.tree.toggleRowExpansion(tree[0], false)">Methods</button>
    <button id="keys" @click="open = []">Keys</button>
  </div>
</template>

<script>
export default {
  data: () => ({
    open: [2],
    rows: [{ id: 1, name: 'Mina' }, { id: 2, name: 'Tom' }],
    marked: [
      { id: 1, hasChildren: true, children: [{ id: 2 }] },
      { id: 3, children: [{ id: 4, hasChildren: true, children: [{ id: 5 }] }, { id: 6 }] },
    ],
    tree: [
      { id: 1, name: 'Trunk', inside: [{ id: 2, name: 'Twig', inside: [{ id: 3, name: 'Leaf' }] }] },
      { id: 4, name: 'Stone' },
      { id: 5, name: 'Lazy', more: true },
    ],
  }),
  methods: {
    report(row, expanded) {
      this.$log('expand', row.id, expanded)
    },
    load(row, node, resolve) {
      setTimeout(() => resolve([{ id: 6, name: `In ${row.name}` }]), 100)
    },
  },
}
</script>

<steps>
click #details .el-table__expand-icon
click #keys
click #tree .el-table__expand-icon >> nth=0
click #tree .el-table__expand-icon >> nth=1
click #tree .el-table__expand-icon >> nth=2
click #methods
</steps>
