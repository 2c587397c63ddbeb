<template>
  <el-submenu v-if="entry.below" :id="`to-${entry.name}`" :index="entry.name">
    <template slot="title"><i class="el-icon-more" /><span>{{ entry.name }}</span></template>
    <menu-entry v-for="each in entry.below" :key="each.name" :entry="each" />
  </el-submenu>
  <el-menu-item v-else :id="`to-${entry.name}`" :index="`/${entry.name}`">
    <i class="el-icon-star-off" /><span slot="title">{{ entry.name }}</span>
  </el-menu-item>
</template>

<script>
export default { name: 'MenuEntry', props: ['entry'] }
</script>
