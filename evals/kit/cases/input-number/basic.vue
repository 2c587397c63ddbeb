<template>
  <div>
    <el-input-number v-model="count" :min="0" :max="3" :step="0.7" label="Count" @input="$log('input', $event)" @change="(...all) => $log('change', ...all)" @blur="$log('blur')" />
    <el-input-number v-model="price" class="price" :precision="2" size="mini" controls-position="right" placeholder="Price" />
    <el-input-number v-model="even" class="even" :step="2" step-strictly :controls="false" />
    <el-input-number v-model="blank" disabled />
    {{ [count, price, even, blank] }}
  </div>
</template>

<script>
export default { data: () => ({ count: 5, price: undefined, even: 3, blank: null }) }
</script>

<steps>
click .el-input-number__decrease
click input
press ArrowUp
press ArrowUp
fill input => many
press Enter
fill input =>
press Tab
type 1.239
press Tab
fill .even input => 7
click .price .el-input-number__increase
</steps>
