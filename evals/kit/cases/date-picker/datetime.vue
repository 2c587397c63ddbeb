<template>
  <el-date-picker v-model="at" type="datetime" default-time="08:30:00" @input="$log('input', $event)" @change="$log('change', $event)" />
</template>

<script>
export default { data: () => ({ at: '' }) }
</script>

<steps>
click input
click td.available
click [placeholder="Select time"]
click .el-time-spinner__item >> text=10
click .el-time-panel__btn.cancel
fill [placeholder="Select date"] => 2020-02-03
press Tab
click .el-time-spinner__item >> text=09
click .el-time-panel__btn.confirm
click .el-picker-panel__footer .is-plain
click input
click text=Now
</steps>
