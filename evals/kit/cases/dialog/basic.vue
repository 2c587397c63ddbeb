<template>
  <div style="height: 1200px">
    <button id="open" @click="shown = true">Open</button>
    <el-dialog title="Title" :visible.sync="shown" width="400px" class="mine" custom-class="own" @open="$log('open', Boolean($refs.field))" @opened="$log('opened')" @close="$log('close')" @closed="$log('closed')">
      <input ref="field" />
      <button id="inner" @click="inner = true">Inner</button>
      <el-dialog :visible.sync="inner" append-to-body center top="30px" :before-close="ask" :close-on-click-modal="false">
        <b slot="title">Nested</b>Text
      </el-dialog>
      <span slot="footer"><button id="done" @click="shown = false">Done</button></span>
    </el-dialog>
  </div>
</template>

<script>
export default {
  data: () => ({ shown: false, inner: false }),
  methods: {
    ask(done) {
      this.$log('before-close')
      done()
    },
  },
}
</script>

<steps>
click #open
click #inner
click text=Text
press Escape
click #done
click #open
click .el-dialog__headerbtn
click #open
click #open
</steps>
