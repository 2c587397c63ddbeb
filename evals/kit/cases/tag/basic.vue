<template>
  <div>
    <el-tag v-for="tag in tags" :key="tag" closable :disable-transitions="tag === 'b'" @close="tags.splice(tags.indexOf(tag), 1)" @click="$log('click', $event)">{{ tag }}</el-tag>
    <el-tag type="success" size="mini" effect="dark" hit>Dark</el-tag>
    <el-tag type="" color="#fc0" effect="plain" style="margin: 4px">Coloured</el-tag>
  </div>
</template>

<script>
export default { data: () => ({ tags: ['a', 'b', 'c'] }) }
</script>

<steps>
options {"size": "medium"}
click text=Dark
click .el-tag__close
click .el-tag__close
click .el-tag
</steps>
