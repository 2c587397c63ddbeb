<template>
  <div>
    <el-collapse v-model="open" @change="$log('change', $event)">
      <el-collapse-item title="First" name="a"><p>One</p></el-collapse-item>
      <el-collapse-item name="b"><b slot="title">Second</b><p>Two</p></el-collapse-item>
      <el-collapse-item title="Off" name="c" disabled>Three</el-collapse-item>
    </el-collapse>
    <el-collapse accordion value="1" @change="$log('single', $event)">
      <el-collapse-item title="Red" name="1">R</el-collapse-item>
      <el-collapse-item title="Blue" name="2">B</el-collapse-item>
    </el-collapse>
    <button @click="open = []">Shut</button>
    <el-collapse-transition><p v-show="open.length">Some are open</p></el-collapse-transition>
  </div>
</template>

<script>
export default { data: () => ({ open: ['a'] }) }
</script>

<steps>
click text=Second
press Enter
press Tab
click text=Off
click text=Blue
click text=Blue
click text=Shut
</steps>
