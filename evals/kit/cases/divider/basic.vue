<template>
  <div>
    <el-divider />
    <el-divider content-position="left" class="mine">Left</el-divider>
    <el-divider content-position="center" @click="$log('click', $event)"><i class="el-icon-star-on" /></el-divider>
    A<el-divider direction="vertical">Unseen</el-divider>B
  </div>
</template>

<steps>
click .el-icon-star-on
</steps>
