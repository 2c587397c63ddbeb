<template>
  <div @click="reverse = true">
    <el-timeline :reverse="reverse">
      <el-timeline-item timestamp="Monday" type="primary" size="large" icon="el-icon-more">One</el-timeline-item>
      <el-timeline-item timestamp="Tuesday" placement="top" color="#0b8">Two</el-timeline-item>
      <el-timeline-item timestamp="Never" hide-timestamp><b slot="dot">*</b>Three</el-timeline-item>
    </el-timeline>
  </div>
</template>

<script>
export default { data: () => ({ reverse: false }) }
</script>

<steps>
click text=One
</steps>
