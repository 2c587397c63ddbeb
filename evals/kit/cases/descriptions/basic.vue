<template>
  <div @click="name = 'Changed'">
    <el-descriptions title="Plain" extra="More" :label-style="{ color: 'red' }" content-class-name="own">
      <el-descriptions-item label="Name">{{ name }}</el-descriptions-item>
      <el-descriptions-item label="Wide" :span="3" label-class-name="wide">Two</el-descriptions-item>
      <el-descriptions-item v-if="name !== 'Changed'" :content-style="{ color: 'blue' }"><b slot="label">Slot</b>Three</el-descriptions-item>
      <el-descriptions-item label="Last">Four</el-descriptions-item>
    </el-descriptions>
    <el-descriptions border :column="2" size="mini">
      <button slot="extra">Edit</button>
      <el-descriptions-item v-for="n in 3" :key="n" :label="`Label ${n}`">{{ n }}</el-descriptions-item>
    </el-descriptions>
    <el-descriptions direction="vertical" :colon="false">
      <i slot="title">Vertical</i>
      <el-descriptions-item v-for="n in 4" :key="n" :label="`Label ${n}`">{{ n }}</el-descriptions-item>
    </el-descriptions>
    <el-descriptions direction="vertical" border>
      <el-descriptions-item v-for="n in 2" :key="n" :label="`Label ${n}`">{{ n }}</el-descriptions-item>
    </el-descriptions>
  </div>
</template>

<script>
export default { data: () => ({ name: 'One' }) }
</script>

<steps>
click text=Plain
</steps>
