<template>
  <div>
    <el-tree
      ref="tree"
      :data="items"
      node-key="id"
      default-expand-all
      show-checkbox
      check-strictly
      check-on-click-node
      :expand-on-click-node="false"
      :indent="30"
    >
      <span slot-scope="{ node, data }">
        <span :id="'node' + data.id">{{ node.label }}</span>
        <button :id="'add' + data.id" @click.stop="add(data)">+</button>
        <button :id="'drop' + data.id" @click.stop="$refs.tree.remove(node)">-</button>
      </span>
    </el-tree>
    <el-tree id="lazy" lazy accordion :load="load" :props="{ isLeaf: 'leaf' }" :render-content="caption" show-checkbox />
    <button id="methods" @click="useMethods">Methods</button>
    <button id="rename" @click="items[0].label = 'Renamed'">Rename</button>
    <button id="replace" @click="items = [{ id: 1, label: 'Fresh', children: [{ id: 7, label: 'Seven' }] }]">Replace</button>
    <p>{{ JSON.stringify(items) }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ next: 100, items: [{ id: 1, label: 'One', children: [{ id: 2, label: 'Two' }] }] }),
  methods: {
    add(data) {
      if (!data.children) this.$set(data, 'children', [])
      data.children.push({ id: ++this.next, label: 'Added' })
    },
    useMethods() {
      const { tree } = this.$refs
      tree.append({ id: 3, label: 'Appended' }, 1)
      tree.insertBefore({ id: 4, label: 'Before' }, 3)
      tree.insertAfter({ id: 5, label: 'After' }, 1)
      tree.updateKeyChildren(3, [{ id: 6, label: 'Inner' }])
    },
    load(node, resolve) {
      if (!node.level) return resolve([{ label: 'North' }, { label: 'South' }])
      setTimeout(() => resolve([{ label: `In ${node.label}`, leaf: true }]), 100)
    },
    caption: (h, { node }) => h('i', node.label),
  },
}
</script>

<steps>
click #node1
click #add2
click #methods
click #drop2
click #rename
click #replace
click #lazy .el-checkbox
click text=North
click text=South
</steps>
