<template>
  <div>
    <button id="fold" @click="folded = !folded">Fold</button>
    <el-menu class="side" :collapse="folded" default-active="a1" @select="$log('select', $event)">
      <el-submenu index="a" popper-class="own">
        <template slot="title"><i class="el-icon-goods" /><span>Sales</span></template>
        <el-menu-item-group>
          <template slot="title">Daily</template>
          <el-menu-item index="a1">Orders</el-menu-item>
        </el-menu-item-group>
        <el-submenu index="a2">
          <span slot="title">More</span>
          <el-menu-item index="a21">Refunds</el-menu-item>
        </el-submenu>
      </el-submenu>
      <el-menu-item index="b"><i class="el-icon-setting" /><span slot="title">Settings</span></el-menu-item>
    </el-menu>
  </div>
</template>

<script>
export default { data: () => ({ folded: false }) }
</script>

<style scoped>
.side:not(.el-menu--collapse) {
  width: 200px;
}
</style>

<steps>
click #fold
wait 800
hover .el-icon-setting
hover .el-icon-goods
hover text=More
click text=Refunds
hover #fold
wait 800
click #fold
wait 800
</steps>
