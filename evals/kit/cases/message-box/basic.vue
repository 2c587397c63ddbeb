<template>
  <div>
    <button id="confirm" @click="log($confirm('Delete it?', 'Warning', { type: 'warning', confirmButtonText: 'Yes' }))">Confirm</button>
    <button id="alert" @click="alert">Alert</button>
    <button id="slow" @click="slow">Slow</button>
  </div>
</template>

<script>
import { MessageBox } from 'element-ui'

export default {
  methods: {
    log(promise) {
      promise.then((value) => this.$log('resolved', value), (value) => this.$log('rejected', value))
    },
    alert() {
      MessageBox.alert('<b>Bold</b>', { dangerouslyUseHTMLString: true, center: true, type: 'info', title: 'Centred', roundButton: true, callback: (action) => this.$log('callback', action) })
    },
    slow() {
      const beforeClose = (action, box, done) => {
        if (action !== 'confirm') return done()
        box.confirmButtonLoading = true
        box.confirmButtonText = 'Working'
        setTimeout(() => (done(), (box.confirmButtonLoading = false)), 1500)
      }
      this.log(this.$msgbox({ title: 'Slow', message: this.$createElement('i', 'Node'), showCancelButton: true, distinguishCancelAndClose: true, customClass: 'own', beforeClose }))
    },
  },
}
</script>

<steps>
click #confirm
press Enter
click #confirm
press Escape
click #confirm
click #confirm
click #alert
press Escape
click .el-message-box__headerbtn
click #slow
click .el-button--primary
wait 1500
click #slow
click .el-message-box__headerbtn
</steps>
