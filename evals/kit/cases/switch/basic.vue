<template>
  <div>
    <el-switch id="plain" ref="plain" v-model="plain" @input="$log('input', $event)" @change="$log('change', $event)" />
    <el-switch v-model="level" active-value="high" inactive-value="low" active-text="High" inactive-text="Low" active-color="#13ce66" :width="60" />
    <el-switch :value="true" disabled active-icon-class="el-icon-check" inactive-icon-class="el-icon-close" />
    <el-switch class="refused" :value="false" @change="$log('refused', $event)" />
    <button @click="$refs.plain.focus()">Focus</button>
    {{ level }}
  </div>
</template>

<script>
export default { data: () => ({ plain: false, level: 'neither' }) }
</script>

<steps>
click .el-switch
click text=High
click .is-disabled
click .refused
click text=Focus
press Enter
press Space
</steps>
