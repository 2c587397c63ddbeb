<template>
  <el-date-picker id="at" v-model="at" type="datetime" format="yyyy-MM-dd HH:mm" @change="$log('change', $event)" />
</template>

<script>
export default { data: () => ({ at: undefined }) }
</script>

<steps>
click #at
click [placeholder="Select time"]
click .cancel
fill [placeholder="Select date"] => never
click .el-icon-arrow-left
fill [placeholder="Select time"] => 7:30
press Enter
click .is-plain
fill #at => 2020-01-02 03:04
click td.prev-month
click .el-date-picker__header-label
click .el-icon-d-arrow-right
</steps>
