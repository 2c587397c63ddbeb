<template>
  <div>
    <el-row :gutter="gutter" class="first" @click.native="gutter = 30">
      <el-col :span="6" :offset="2"><p>A</p></el-col>
      <el-col :span="6" :push="2" tag="section"><p>B</p></el-col>
      <el-col :xs="24" :sm="{ span: 4, offset: 1 }" :lg="3" :pull="1"><p>C</p></el-col>
      <el-col :span="0"><p>Hidden</p></el-col>
    </el-row>
    <el-row type="flex" justify="space-between" align="middle" tag="ul">
      <el-col span="4" tag="li" style="height: 60px">D</el-col>
      <div><el-col :md="5">E</el-col></div>
    </el-row>
    <el-row type="flex" justify="start" align="top" gutter="10"><el-col>F</el-col></el-row>
  </div>
</template>

<script>
export default { data: () => ({ gutter: 10 }) }
</script>

<style scoped>
.first { background: #eee; }
p { background: #9cf; }
</style>

<steps>
click .first
</steps>
