<template>
  <div style="padding-top: 400px">
    <button id="text" @click="$message('Plain')">Text</button>
    <button id="rich" @click="rich">Rich</button>
    <button id="notify" @click="notify">Notify</button>
    <button id="clear" @click="clear">Clear</button>
  </div>
</template>

<script>
import { Message, Notification } from 'element-ui'

export default {
  methods: {
    rich() {
      this.$message.success({ message: '<b>Bold</b>', dangerouslyUseHTMLString: true, duration: 0, showClose: true, onClose: () => this.$log('closed') })
      Message({ message: this.$createElement('i', 'Node'), type: 'error', center: true, duration: 0, customClass: 'own', offset: 40 })
      Message.warning({ message: 'Icon', iconClass: 'el-icon-star-on', duration: 0 })
    },
    notify() {
      this.$notify({ title: 'First', message: 'Text', type: 'success', duration: 0, onClick: () => this.$log('click'), onClose: () => this.$log('close') })
      Notification.error({ title: 'Second', message: '<b>Bold</b>', dangerouslyUseHTMLString: true, duration: 0 })
      this.$notify({ message: this.$createElement('i', 'Node'), position: 'bottom-left', offset: 30, showClose: false, iconClass: 'el-icon-bell', duration: 0 })
      this.$notify.info('Brief')
    },
    clear() {
      Message.closeAll()
      this.$notify.closeAll()
    },
  },
}
</script>

<steps>
click #text
click #rich
wait 3000
click .el-message__closeBtn
click #notify
click text=First
click .el-notification__closeBtn
wait 4500
click #clear
click #text
click #notify
press Escape
</steps>
