<template>
  <div>
    <el-select v-model="one" class="one" filterable @change="$log('one', $event)" @visible-change="$log('visible', $event)">
      <el-option-group label="Near"><el-option label="Oslo" value="o" /><el-option label="Bergen" value="b" /></el-option-group>
      <el-option-group label="Far"><el-option label="Osaka" value="k" /></el-option-group>
    </el-select>
    <el-select v-model="many" class="many" multiple filterable allow-create default-first-option @change="$log('many', $event)">
      <el-option v-for="name in ['Salt', 'Tar']" :key="name" :value="name" />
    </el-select>
  </div>
</template>

<script>
export default { data: () => ({ one: 'b', many: [] }) }
</script>

<steps>
click .one
type osa
press ArrowDown
press Enter
click .one
type zz
click .many
type Ta
press Enter
type Salt
press Enter
press Backspace
press Backspace
click li >> text=Tar
press Escape
</steps>
