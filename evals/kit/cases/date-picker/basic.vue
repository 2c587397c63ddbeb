<template>
  <el-date-picker
    v-model="day"
    format="ddd d MMM yyyy"
    value-format="yyyy-MM-dd"
    :picker-options="options"
    @input="$log('input', $event)"
    @change="$log('change', $event)"
    @focus="$log('focus')"
    @blur="$log('blur')"
  />
</template>

<script>
export default {
  data: () => ({
    day: '2021-08-09',
    options: {
      disabledDate: (date) => date.getDate() === 16 || date.getFullYear() === 2023,
      shortcuts: [{ text: 'Leap day', onClick: (picker) => picker.$emit('pick', new Date(2020, 1, 29)) }],
    },
  }),
}
</script>

<steps>
click input
press ArrowDown
press Enter
click input
click .el-date-picker__next-btn.el-icon-arrow-right
click .el-date-picker__header-label
click .el-year-table >> text=2022
click .el-month-table >> text=Feb
click td.next-month
click input
click text=Leap day
</steps>
