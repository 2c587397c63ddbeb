<template>
  <div>
    <el-date-picker ref="shift" v-model="shift" class="shift" type="datetime" format="yyyy/MM/dd hh:mm A" :picker-options="options" prefix-icon="el-icon-bell" popper-class="mine" @change="$log('shift', $event)" />
    <el-date-picker v-model="stay" class="stay" type="daterange" :default-value="['2020-01-05', '2020-06-05']" unlink-panels align="center" :name="['from', 'to']" :default-time="['14:00:00', '11:00:00']" @change="$log('stay', $event)">
      <b slot="range-separator">…</b>
    </el-date-picker>
    <p style="margin: 500px 0 0"><button id="focus" @click="$refs.shift.focus()">Focus</button></p>
  </div>
</template>

<script>
export default {
  data: () => ({
    shift: null,
    stay: null,
    options: {
      firstDayOfWeek: 3,
      selectableRange: ['09:30:00 - 11:00:00', '13:00:00 - 15:00:00'],
      cellClassName: (date) => (date.getDate() === 7 ? 'lucky' : ''),
    },
  }),
}
</script>

<style>
.mine .lucky { background: gold; }
</style>

<steps>
click #focus
click td.lucky
click [placeholder="Select time"]
click .el-time-spinner__item >> text=11 AM
click .confirm
click .is-plain
click .stay
click .is-left .el-icon-arrow-right
click .is-left td.available
click .is-right td.available
</steps>
