<template>
  <div style="padding: 20px">
    <el-badge :value="count" :max="9" :hidden="count === 0"><button @click="count = count > 9 ? 0 : count + 1">Mail</button></el-badge>
    <el-badge value="new" type="primary" />
    <el-badge is-dot>Dot</el-badge>
    <el-badge :value="0">Zero</el-badge>
    <el-badge>None</el-badge>
  </div>
</template>

<script>
export default { data: () => ({ count: 9 }) }
</script>

<steps>
click button
click button
</steps>
