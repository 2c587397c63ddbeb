<template>
  <div>
    <el-select
      ref="port"
      v-model="port"
      clearable
      @change="$log('change', $event)"
      @visible-change="$log('visible', $event)"
      @clear="$log('clear')"
      @focus="$log('focus')"
      @blur="$log('blur')"
    >
      <el-option v-for="index in 12" :key="index" :label="`Port ${index}`" :value="index" :disabled="index === 11" />
    </el-select>
    <el-select class="empty" value="unknown" size="mini"><i slot="prefix" class="el-icon-search" /></el-select>
    <el-select value="" disabled placeholder="Off" />
    <button @click="$refs.port.focus()">Focus</button>
  </div>
</template>

<script>
export default { data: () => ({ port: 10 }) }
</script>

<steps>
click input
press ArrowUp
press ArrowUp
press Enter
press ArrowDown
click li >> text=Port 8
hover input
click .el-icon-circle-close
click .empty
click text=Focus
press Enter
press Escape
</steps>
