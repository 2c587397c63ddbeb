<template>
  <div>
    <el-tree ref="tree" :data="items" node-key="id" show-checkbox />
    <button @click="shuffle">Check at random</button>
  </div>
</template>

<script>
let seed = 7
let lastId = 0
const below = (limit) => (seed = (seed * 16807) % 2147483647) % limit

const grow = (depth) =>
  Array.from({ length: depth ? depth - 1 + below(3) : 0 }, () => ({
    id: ++lastId,
    label: `Node ${lastId}`,
    disabled: below(7) === 0,
    children: grow(depth - 1),
  }))

export default {
  data: () => ({ items: grow(3) }),
  methods: {
    shuffle() {
      const { tree } = this.$refs
      const anyKey = () => 1 + below(lastId)
      for (let turn = 0; turn < 60; turn++) {
        const [key, checked, isReset] = [anyKey(), below(2) === 0, below(5) === 0]
        if (isReset) tree.setCheckedKeys([key, anyKey()])
        else tree.setChecked(key, checked, true)
        this.$log('after', { key, checked, isReset }, tree.getCheckedKeys().join(), tree.getHalfCheckedKeys().join())
      }
    },
  },
}
</script>

<steps>
click button
click button
click button
click button
</steps>
