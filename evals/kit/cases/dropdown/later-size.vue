<template>
  <div>
    <el-dropdown trigger="click">
      <span id="opener">Size {{ changes }}</span>
      <el-dropdown-menu slot="dropdown"><el-dropdown-item>Only</el-dropdown-item></el-dropdown-menu>
    </el-dropdown>
    <el-tag>Old {{ changes }}</el-tag>
    <el-tag v-if="changes">New</el-tag>
    <el-button id="shrink" @click="shrink">Shrink {{ changes }}</el-button>
  </div>
</template>

<script>
export default {
  data: () => ({ changes: 0 }),
  methods: {
    shrink() {
      this.$ELEMENT.size = 'mini'
      this.changes++
    },
  },
}
</script>

<steps>
click #shrink
click #opener
</steps>
