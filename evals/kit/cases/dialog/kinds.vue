<template>
  <div>
    <el-dialog v-if="kind === 0" visible title="At once" :show-close="false" @open="$log('open')" @opened="$log('opened')"><button @click="kind++">Next</button></el-dialog>
    <el-dialog :visible="kind === 1" fullscreen :modal="false" :lock-scroll="false" :close-on-press-escape="false" @close="$log('close')"><button @click="kind++">Next</button></el-dialog>
    <el-dialog :visible.sync="shown" destroy-on-close :modal-append-to-body="false" @close="$log('closing')"><input id="field" /></el-dialog>
    <button id="open" @click="shown = true">Open</button>
    <el-dialog :visible="stuck" title="Not synced" @close="$log('not synced')">Text</el-dialog>
    <button id="stuck" @click="stuck = true">Stuck</button>
  </div>
</template>

<script>
export default { data: () => ({ kind: 0, shown: false, stuck: false }) }
</script>

<steps>
click text=Next
press Escape
click text=Next
click #open
fill #field => typed
press Escape
click #open
press Escape
click #stuck
click .el-dialog__headerbtn
</steps>
