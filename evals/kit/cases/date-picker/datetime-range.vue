<template>
  <el-date-picker v-model="span" type="datetimerange" :default-time="['01:00:00', '02:00:00']" @change="$log('change', $event)" />
</template>

<script>
export default { data: () => ({ span: null }) }
</script>

<steps>
click input
click .is-left .el-icon-arrow-left
click td.available
click td.available >> nth=2
click [placeholder="End Time"]
click .el-time-spinner__item >> text=04
click .el-time-panel__btn.confirm
click .is-plain
click input
click text=Clear
</steps>
