<template>
  <div>
    <el-select v-model="page" class="search" filterable remote default-first-option :remote-method="search" @change="go">
      <el-option v-for="each in pages" :key="each.path" :value="each" :label="each.path" />
    </el-select>
    <el-select v-model="size" class="late" filterable clearable automatic-dropdown @change="$log('size', $event)">
      <el-option v-for="each in sizes" :key="each.id" :value="each.id" :label="each.name" />
    </el-select>
    <el-select v-model="isOn" class="flag"><el-option :value="true" label="On" /><el-option :value="false" label="Off" /></el-select>
    <el-select v-model="none" multiple />
    <button id="load" @click="sizes = [{ id: 0, name: 'Small' }, { id: 1, name: 'Large' }]">Load</button>
    <button id="rename" @click="sizes[1].name = 'Huge'">Rename</button>
    <button id="empty" @click="sizes = []">Empty</button>
    {{ none }}
  </div>
</template>

<script>
export default {
  data: () => ({ page: '', pages: [], size: 1, sizes: [], isOn: false, none: '' }),
  methods: {
    search(query) {
      this.pages = query ? [{ path: `/${query}` }, { path: `/${query}/all` }] : []
    },
    go(page) {
      this.$log('go', page)
      Object.assign(this, { page: '', pages: [] })
    },
  },
}
</script>

<steps>
click .search
fill .search input => a
type b
type c
press Enter
click #load
click #rename
click .late
click .late
click .late .el-select__caret
click .flag
click li >> text=On
click .flag
press Tab
click #empty
</steps>
