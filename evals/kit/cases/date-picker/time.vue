<template>
  <div>
    <el-time-picker id="any" v-model="any" type="fixed-time" placeholder="Time" @input="$log('input', $event)" @change="$log('change', $event)" />
    <el-time-picker id="hours" v-model="hours" format="HH:mm" value-format="HH:mm" :picker-options="{ selectableRange: '09:30:00 - 11:00:00' }" @change="$log('hours', $event)" />
  </div>
</template>

<script>
export default { data: () => ({ any: '', hours: '10:15' }) }
</script>

<steps>
click #any
press ArrowDown
press ArrowRight
press ArrowUp
scroll .el-time-spinner__wrapper >> .el-scrollbar__wrap => 0,2000
click .cancel
click #any
click #hours
click .el-time-spinner__item >> text=09
click .confirm
click #hours
scroll .el-time-spinner__wrapper >> nth=4 >> .el-scrollbar__wrap => 0,1290
press Enter
</steps>
