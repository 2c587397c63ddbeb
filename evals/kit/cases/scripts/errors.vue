<template>
  <div>
    <el-button id="method" @click="save">Method</el-button>
    <el-button id="inline" @click="save('inline')">Inline</el-button>
    <el-switch v-model="isOn" @change="save('switch')" />
  </div>
</template>

<script>
import Vue from 'vue'

export default {
  data: () => ({ isOn: false }),
  created() {
    Vue.config.errorHandler = (error, vm, info) => this.$log('handled', error.message, info)
  },
  errorCaptured(error) {
    this.$log('captured', error.message)
  },
  methods: {
    async save(name) {
      throw new Error(typeof name === 'string' ? name : 'event')
    },
  },
}
</script>

<steps>
click #method
click #inline
click .el-switch
</steps>
