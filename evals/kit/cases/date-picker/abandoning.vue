<template>
  <div>
    <el-date-picker id="day" v-model="day" @change="$log('day', $event)" @blur="$log('blur')" />
    <el-time-picker id="time" v-model="time" @change="$log('time', $event)" />
    <el-date-picker v-model="span" class="span" type="daterange" @change="$log('span', $event)" />
    <p id="away" style="margin: 500px 0 0">Away</p>
  </div>
</template>

<script>
export default { data: () => ({ day: '', time: '', span: [] }) }
</script>

<steps>
fill #day => Sample text
click td.available
click .el-icon-date
click .el-icon-d-arrow-left
click #away
click #day
fill #day => 2020-01-02
click #away
fill #day =>
press Tab
fill #time => Sample text
click .el-time-spinner__item.active
fill #time => 3:4:5
click #away
click .el-icon-time
hover .el-time-spinner__wrapper >> nth=1
click .confirm
click .span
click td.available
click #away
click .span input >> nth=1
press Escape
</steps>
