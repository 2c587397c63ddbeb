<template>
  <div @click="done = 100">
    <el-progress :percentage="done" :status="done === 100 ? 'success' : null" />
    <el-progress :percentage="70" :stroke-width="20" text-inside status="exception" />
    <el-progress :percentage="done" :color="scale" :format="(value) => `${value} of 100`" />
    <el-progress :percentage="10" :color="['red', 'blue']" :show-text="false" />
    <el-progress :percentage="55" status="warning" :color="() => 'teal'" define-back-color="#ccc" text-color="red" />
    <el-progress type="circle" :percentage="done" :width="90" />
    <el-progress type="circle" :percentage="0" status="success" stroke-linecap="butt" />
    <el-progress type="dashboard" :percentage="done" :color="scale" :stroke-width="10" />
    <el-progress type="circle" :percentage="30" status="warning" />
    <el-progress type="circle" :percentage="30" status="exception" />
  </div>
</template>

<script>
export default {
  data: () => ({ done: 25, scale: [{ color: 'green', percentage: 80 }, { color: 'orange', percentage: 30 }] }),
}
</script>

<steps>
click .el-progress
</steps>
