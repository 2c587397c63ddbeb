<template>
  <div style="display: flex">
    <el-menu
      ref="menu"
      :default-active="active"
      unique-opened
      background-color="#345"
      text-color="#fff"
      active-text-color="#fd4"
      style="width: 240px"
      @select="(index, path) => $log('select', index, path)"
      @open="(index, path) => $log('open', index, path)"
      @close="(index, path) => $log('close', index, path)"
    >
      <el-submenu index="sales">
        <template slot="title"><i class="el-icon-goods" /><span>Sales</span></template>
        <el-menu-item-group title="Daily">
          <el-menu-item index="orders">Orders</el-menu-item>
        </el-menu-item-group>
        <el-submenu index="more">
          <template #title>More</template>
          <el-menu-item index="refunds" @click="$log('click', $event.index)">Refunds</el-menu-item>
        </el-submenu>
      </el-submenu>
      <el-submenu index="system">
        <span slot="title">System</span>
        <el-menu-item index="users">Users</el-menu-item>
      </el-submenu>
      <el-submenu index="locked" disabled><span slot="title">Locked</span></el-submenu>
      <el-menu-item index="never" disabled><span slot="title">Never</span></el-menu-item>
    </el-menu>
    <el-menu router :default-active="$route.fullPath" :default-openeds="opened">
      <el-submenu index="pages">
        <span slot="title">Pages</span>
        <el-menu-item :index="$route.path + '?first'">First</el-menu-item>
        <el-menu-item index="second" :route="{ query: { page: 2 } }">Second</el-menu-item>
      </el-submenu>
    </el-menu>
    <div>
      <button id="activate" @click="active = 'refunds'">Activate</button>
      <button id="methods" @click="$refs.menu.close('more'), $refs.menu.open('system')">Methods</button>
    </div>
  </div>
</template>

<script>
export default { data: () => ({ active: 'orders', opened: ['pages'] }) }
</script>

<steps>
hover text=Orders
click text=More
click text=Refunds
click text=System
click text=Users
click text=Locked
click #activate
click #methods
click text=First
click text=Second
click text=Pages
</steps>
