<template>
  <div style="padding: 120px 4px">
    <el-tooltip content="Held inside the window" placement="top"><b id="edge">x</b></el-tooltip>
    <el-tooltip class="mine" effect="light" placement="bottom-start" popper-class="own" :open-delay="100">
      <div slot="content">Two<br />lines {{ count }}</div>
      <el-button id="button" @click="count++">Count</el-button>
    </el-tooltip>
    <el-tooltip v-model="shown" manual content="By hand" placement="right-end" :visible-arrow="false">
      <button id="manual" style="margin-right: 200px" @click="shown = !shown">Toggle</button>
    </el-tooltip>
    <el-tooltip content="Off soon" :disabled="off" :enterable="false" :offset="20" @input="$log('input', $event)">
      <span id="off" @click="off = true">Disable</span>
    </el-tooltip>
  </div>
</template>

<script>
export default { data: () => ({ count: 9, shown: false, off: false }) }
</script>

<steps>
hover #edge
hover #button
click #button
hover .own
click #manual
hover #off
click #off
click #manual
focus #edge
press Tab
</steps>
