<template>
  <el-container>
    <el-aside width="120px">Side</el-aside>
    <el-container>
      <el-header v-if="headed" height="40px" @click.native="headed = false">Head</el-header>
      <el-main>Main <el-icon name="edit" /></el-main>
      <el-aside>More</el-aside>
    </el-container>
    <el-container direction="horizontal"><el-footer>Foot</el-footer><el-main>Beside</el-main></el-container>
    <el-container><el-main>Above</el-main><el-footer>Foot</el-footer></el-container>
  </el-container>
</template>

<script>
export default { data: () => ({ headed: true }) }
</script>

<steps>
click .el-header
</steps>
