<template>
  <div>
    <el-autocomplete id="port" v-model="port" :fetch-suggestions="find" placeholder="Port" clearable @select="$log('select', $event)" @change="$log('change', $event)" />
    <el-autocomplete id="slow" v-model="slow" :fetch-suggestions="findSlowly" :trigger-on-focus="false" highlight-first-item select-when-unmatched size="mini" @select="$log('slow', $event)">
      <i slot="suffix" class="el-input__icon el-icon-edit" />
      <template #default="{ item }"><b>{{ item.value }}</b></template>
    </el-autocomplete>
  </div>
</template>

<script>
const PORTS = ['Oslo', 'Osaka', 'Bergen'].map((value) => ({ value }))

export default {
  data: () => ({ port: '', slow: '' }),
  methods: {
    find(query, show) {
      this.$log('find', query)
      show(PORTS.filter(({ value }) => value.startsWith(query)))
    },
    findSlowly(query, show) {
      setTimeout(() => this.find(query, show), 3000)
    },
  },
}
</script>

<steps>
click #port
press ArrowDown
press ArrowDown
press Enter
fill #port => B
click li >> text=Bergen
click #slow
type Os
wait 3500
press Enter
press Enter
</steps>
