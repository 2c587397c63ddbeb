<template>
  <el-menu default-active="/home" @select="(index, path) => $log('select', index, path)">
    <el-submenu index="">
      <template slot="title">Start</template>
      <el-menu-item index="/home">Home</el-menu-item>
    </el-submenu>
  </el-menu>
</template>

<steps>
click text=Start
click text=Home
</steps>
