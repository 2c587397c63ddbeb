<template>
  <div>
    <el-form label-width="auto" label-suffix=":" hide-required-asterisk>
      <el-form-item label="Id" required><el-input /></el-form-item>
      <el-form-item v-if="isLong" label="A far longer label"><el-input /></el-form-item>
      <el-form-item label="Nested"><el-form-item><el-input size="mini" /></el-form-item></el-form-item>
    </el-form>
    <el-form inline size="medium" :disabled="isLong" @submit.native.prevent="$log('submit')">
      <el-form-item><i slot="label">Slot</i><el-input id="inline" /></el-form-item>
      <el-form-item size="mini"><el-button>Go</el-button><el-switch /><el-checkbox border label="Box" /></el-form-item>
    </el-form>
    <el-form label-position="left" label-width="60px">
      <el-form-item label="Own" label-width="auto" for="own"><el-input id="own" /></el-form-item>
      <el-form-item label="Count"><el-input-number /></el-form-item>
    </el-form>
    <button id="long" @click="isLong = !isLong">Long</button>
  </div>
</template>

<script>
export default { data: () => ({ isLong: false }) }
</script>

<steps>
options {"size": "small"}
click #long
click #long
click #inline
press Enter
click text=Own
</steps>
