<template>
  <div>
    <el-menu mode="horizontal" default-active="home" active-text-color="red" @select="$log('select', $event)">
      <el-menu-item index="home">Home</el-menu-item>
      <el-submenu index="work">
        <template slot="title">Work</template>
        <el-menu-item index="one">One</el-menu-item>
        <el-submenu index="deep">
          <template slot="title">Deep</template>
          <el-menu-item index="two">Two</el-menu-item>
        </el-submenu>
      </el-submenu>
    </el-menu>
    <el-menu mode="horizontal" menu-trigger="click" background-color="#545c64" text-color="#fff" @open="$log('open', $event)">
      <el-submenu index="files">
        <template slot="title">Files</template>
        <el-menu-item index="new">New</el-menu-item>
      </el-submenu>
    </el-menu>
    <p id="away" style="margin-top: 200px">Away</p>
  </div>
</template>

<steps>
hover text=Work
hover text=Deep
click text=Two
hover #away
wait 800
focus text=Home
press Enter
press Tab
press ArrowDown
press Enter
click text=Files
click text=New
</steps>
