<template>
  <div>
    <el-date-picker v-model="days" class="days" type="daterange" unlink-panels range-separator="to" value-format="yyyy-MM-dd" :picker-options="options" @change="$log('days', $event)" />
    <el-date-picker v-model="months" class="months" type="monthrange" start-placeholder="From" size="small" @change="$log('months', $event)" />
  </div>
</template>

<script>
export default {
  data() {
    const shortcuts = [{ text: 'Spring', onClick: (picker) => picker.$emit('pick', [new Date(2021, 2), new Date(2021, 5)]) }]
    return { days: ['2021-03-09', '2021-03-12'], months: '', options: { shortcuts, onPick: (range) => this.$log('pick', range) } }
  },
}
</script>

<steps>
click .days input
click .is-right .el-icon-arrow-right
click .is-right td.available >> nth=3
hover .is-left td.available >> nth=20
click .is-left td.available >> nth=20
fill .days input => 2021-02-02
press Enter
click .days
click text=Spring
click .months
click .el-month-table td >> nth=2
click .is-right .el-month-table td >> nth=1
hover .days
click .days .el-range__close-icon
</steps>
