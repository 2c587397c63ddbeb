<template>
  <div>
    <el-date-picker id="day" v-model="day" :picker-options="{ firstDayOfWeek: 1 }" default-value="2021-03-04" placeholder="Day" @change="$log('day', $event)" />
    <el-date-picker id="month" v-model="month" type="month" value-format="timestamp" size="mini" @change="$log('month', $event)" />
    <el-date-picker id="year" v-model="year" type="year" align="right" :editable="false" @change="$log('year', $event)" />
    <el-date-picker value="2021-03-04 15:06:07" format="yy/M/d hh:mm A [at] YYYY" disabled />
    <el-date-picker value="2021-03-04 15:06:07" value-format="yyyy-MM-dd hh:mm:ss" format="yyyy年MM月dd日 HH" readonly />
  </div>
</template>

<script>
export default { data: () => ({ day: '', month: 1600000000000, year: null }) }
</script>

<steps>
options {"locale": null}
click #day
type 2019-5-6
press Enter
fill #day => never
press Escape
press Tab
click .el-month-table td >> text=二月
click #year
click .el-year-table td >> text=2023
hover #day
click .el-icon-circle-close
</steps>
