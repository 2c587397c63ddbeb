<template>
  <el-form :model="{}">
    <el-form-item :validate-status="status">
      <el-select ref="port" v-model="port" no-data-text="None yet"><el-option v-for="each in ports" :key="each" :value="each" :label="`Port ${each}`" /></el-select>
      <el-select v-model="tags" class="tags" multiple filterable reserve-keyword no-match-text="No such tag">
        <el-option v-for="each in ['red', 'green', 'grey']" :key="each" :value="each" />
      </el-select>
      <el-input ref="note" v-model="note" style="width: 100px" @clear="$log('clear')" />
    </el-form-item>
    <p style="margin: 300px 0 0">
      <b id="toggle" @click="$refs.port.toggleMenu()">Toggle</b>
      <b id="fill" @click="ports = [1, 2]; port = 2; status = 'error'">Fill</b>
      <b id="read" @click="$log($refs.port.selectedLabel, $refs.note.value, $refs.note.$refs.input); $refs.note.clear()">Read</b>
    </p>
  </el-form>
</template>

<script>
export default { data: () => ({ port: '', ports: [], tags: [], note: 'Note', status: '' }) }
</script>

<steps>
click #toggle
click #fill
click #read
click .tags
type gre
click li >> text=grey
type x
press Tab
</steps>
