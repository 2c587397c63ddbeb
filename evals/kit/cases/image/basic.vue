<template>
  <div>
    <el-image id="first" class="framed" :src="src" fit="cover" alt="Shapes" :preview-src-list="all" @load="$log('load')" @click="$log('click')" />
    <el-image class="framed" src="data:image/png;base64,AAAA" @error="$log('error')" />
    <el-image src=""><i slot="error" class="el-icon-picture-outline" /></el-image>
    <button id="swap" @click="src = all[0]">Swap</button>
  </div>
</template>

<script>
const picture = (color) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="300"><rect width="700" height="200" fill="${color}"/></svg>`
const all = ['red', 'teal'].map(picture)

export default { data: () => ({ all, src: all[1] }) }
</script>

<style scoped>
.framed {
  width: 100px;
  height: 100px;
}
</style>

<steps>
click #first
click .el-icon-zoom-out
click .el-icon-refresh-right
drag .el-image-viewer__img => 40,20
press Space
click .el-image-viewer__next
press Escape
click #swap
click #first
click .el-image-viewer__close
</steps>
