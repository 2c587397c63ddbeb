<template>
  <div>
    <el-avatar>Ann</el-avatar>
    <el-avatar :size="60" shape="square" icon="el-icon-user" />
    <el-avatar size="small" :src="picture" alt="Dot" fit="contain" />
    <el-avatar src="/missing.png" :error="() => $log('error')">Gone</el-avatar>
    <el-avatar src="/missing.png" :error="() => false">Kept</el-avatar>
  </div>
</template>

<script>
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><rect width="20" height="10"/></svg>'

export default { data: () => ({ picture: `data:image/svg+xml,${encodeURIComponent(svg)}` }) }
</script>
