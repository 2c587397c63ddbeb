<template>
  <div>
    <el-link href="#/there" type="primary" icon="el-icon-edit" target="_self" @click="$log('with href')">There</el-link>
    <el-link id="plain" :underline="false" @click="$log('click', $event)">Plain<i slot="icon" class="el-icon-view" /></el-link>
    <el-link id="off" disabled href="#/never" @click="$log('disabled')">Off</el-link>
    <el-link href="javascript:;">Script</el-link>
  </div>
</template>

<steps>
click #plain
click #off
click text=Script
click text=There
</steps>
