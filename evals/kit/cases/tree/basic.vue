<template>
  <div>
    <el-tree
      ref="tree"
      :data="items"
      :props="{ label: 'name', children: 'inside' }"
      node-key="id"
      show-checkbox
      highlight-current
      :default-expanded-keys="expanded"
      :default-checked-keys="checked"
      :filter-node-method="(text, data) => data.name.includes(text)"
      @node-click="(data, node) => $log('click', data.id, node.level, node.isLeaf, node.parent.childNodes.length)"
      @node-expand="$log('expand', $event.id)"
      @node-collapse="$log('collapse', $event.id)"
      @current-change="$log('current', $event.id)"
      @node-contextmenu="(event, data) => $log('menu', event, data.id)"
      @check="(data, state) => $log('check', data.id, state.checkedKeys, state.halfCheckedKeys)"
      @check-change="(data, ...states) => $log('change', data.id, states)"
    />
    <button id="filter" @click="$refs.tree.filter('View')">Filter</button>
    <button id="nothing" @click="$refs.tree.filter('zz')">Nothing</button>
    <button id="all" @click="$refs.tree.filter('')">All</button>
    <button id="keys" @click="$refs.tree.setCheckedKeys([2, 12]), read()">Keys</button>
    <button id="nodes" @click="$refs.tree.setCheckedNodes([items[0]]), $refs.tree.setCurrentKey(3), read()">Nodes</button>
    <button id="one" @click="$refs.tree.setChecked(21, true), read()">One</button>
  </div>
</template>

<script>
export default {
  data: () => ({
    expanded: [11],
    checked: [11],
    items: [
      { id: 1, name: 'Orders', inside: [{ id: 11, name: 'View orders' }, { id: 12, name: 'Refund' }] },
      { id: 2, name: 'Goods', inside: [{ id: 21, name: 'View goods' }, { id: 22, name: 'Locked', disabled: true }] },
      { id: 3, name: 'Audit' },
    ],
  }),
  mounted() {
    this.read()
  },
  methods: {
    read() {
      const { tree } = this.$refs
      this.$log('read', tree.getCheckedKeys(), tree.getCheckedKeys(true), tree.getHalfCheckedKeys(), tree.getCurrentKey())
      this.$log('nodes', tree.getCheckedNodes(false, true).length, tree.getNode(12).label)
    },
  },
}
</script>

<steps>
click text=Goods
click .el-tree-node__content:has-text("Goods") .el-checkbox
click .el-tree-node__content:has-text("Goods") .el-checkbox
click text=Refund
press Space
press ArrowUp
press ArrowUp
press ArrowLeft
rightclick text=Audit
click #filter
click #nothing
click #all
click #keys
click #nodes
click #one
</steps>
