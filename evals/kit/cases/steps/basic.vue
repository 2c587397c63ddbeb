<template>
  <div @click="active++">
    <el-steps :active="active" finish-status="success" @change="(...values) => $log('change', ...values)">
      <el-step title="One" description="First" />
      <el-step title="Two" icon="el-icon-edit" />
      <el-step v-if="active < 3"><b slot="title">Three</b><i slot="description">Last</i><u slot="icon">3</u></el-step>
    </el-steps>
    <el-steps :active="active" align-center :space="200" process-status="error">
      <el-step v-for="n in 3" :key="n" :title="`Step ${n}`" :status="n === 3 ? 'success' : ''" />
    </el-steps>
    <el-steps :active="active" simple><el-step title="A" /><el-step title="B" icon="el-icon-upload" /></el-steps>
    <el-steps :active="active" direction="vertical" style="height: 140px"><el-step title="A" /><el-step title="B" /></el-steps>
  </div>
</template>

<script>
export default { data: () => ({ active: 0 }) }
</script>

<steps>
click text=One
click text=One
click text=One
</steps>
