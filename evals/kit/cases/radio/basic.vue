<template>
  <div>
    <el-radio v-model="lone" :label="1" name="lone" border size="mini" @change="$log('lone', $event)">One</el-radio>
    <el-radio v-model="lone" :label="2" name="lone" disabled />
    <el-radio-group v-model="side" size="small" @input="$log('input', $event)" @change="$log('change', $event)">
      <el-radio label="Bow" />
      <el-radio label="Mid" border />
      <el-radio label="Aft" />
    </el-radio-group>
    <el-radio-group v-model="unit" fill="#a33" text-color="#ff0" @change="$log('unit', $event)">
      <el-radio-button label="kg" />
      <el-radio-button label="lb">Pounds</el-radio-button>
      <el-radio-button label="st" disabled />
    </el-radio-group>
    <el-radio-group><el-radio label="Unbound" /></el-radio-group>
  </div>
</template>

<script>
export default { data: () => ({ lone: 2, side: '', unit: 'kg' }) }
</script>

<steps>
click text=One
press Tab
press Space
click text=Mid
press ArrowRight
press ArrowRight
press ArrowLeft
click text=Pounds
press ArrowUp
click text=Unbound
</steps>
