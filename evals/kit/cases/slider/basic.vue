<template>
  <div style="margin: 60px; width: 600px">
    <el-slider v-model="level" class="level" :step="25" show-stops :marks="{ 50: 'Half', 100: { label: 'All', style: { color: 'red' } } }" :format-tooltip="(number) => `${number}%`" @change="$log('level', $event)" />
    <el-slider v-model="span" class="span" range label="Span" @change="$log('span', $event)" />
    <el-slider v-model="count" class="count" show-input :max="10" :step="0.5" :show-tooltip="false" @change="$log('count', $event)" />
    <el-slider v-model="count" class="upright" vertical height="100px" :max="20" />
    <el-slider :value="30" disabled />
    {{ [level, span, count] }}
  </div>
</template>

<script>
export default { data: () => ({ level: 25, span: [10, 20], count: 50 }) }
</script>

<steps>
hover .level .el-slider__button
drag .level .el-slider__button => 290,0
click .span .el-slider__runway
drag .span .el-slider__button => 400,0
focus .level .el-slider__button-wrapper
press ArrowLeft
click .el-input-number__decrease
drag .upright .el-slider__button => 0,20
click .el-slider__runway.disabled
</steps>
