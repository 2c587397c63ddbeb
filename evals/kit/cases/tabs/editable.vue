<template>
  <div>
    <el-tabs
      v-model="current"
      type="card"
      editable
      style="width: 420px"
      @edit="edit"
      @tab-add="$log('add')"
      @tab-remove="$log('remove', $event)"
    >
      <el-tab-pane v-for="name in names" :key="name" :name="name" :label="'Document ' + name">{{ name }}</el-tab-pane>
    </el-tabs>
    <button id="reverse" @click="names.reverse()">Reverse</button>
  </div>
</template>

<script>
export default {
  data: () => ({ names: ['a', 'b'], current: 'a', made: 0 }),
  methods: {
    edit(name, action) {
      this.$log('edit', name, action)
      if (action === 'add') this.names.push(`new${++this.made}`)
      else this.names.splice(this.names.indexOf(name), 1)
      this.current = this.names[this.names.length - 1]
    },
  },
}
</script>

<steps>
click .el-tabs__new-tab
press Enter
click .el-tabs__nav-prev
click .el-tabs__nav-next
click #tab-new2 .el-icon-close
click #reverse
click #tab-b
press Delete
</steps>
