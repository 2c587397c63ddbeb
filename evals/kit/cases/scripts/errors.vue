<template>
  <div>
    <el-button id="method" @click="save">Method</el-button>
    <el-button id="inline" @click="save('inline')">Inline</el-button>
    <el-button id="nested" @click="forward">Nested</el-button>
    <input ref="hidden" type="hidden" />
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
  mounted() {
    this.$refs.hidden.addEventListener('click', () => {
      throw new Error('nested')
    })
    window.addEventListener('error', (event) => {
      event.preventDefault()
      this.$log('uncaught', event.error.message)
    })
  },
  errorCaptured(error) {
    this.$log('captured', error.message)
  },
  methods: {
    forward() {
      this.$refs.hidden.click()
    },
    async save(name) {
      throw new Error(typeof name === 'string' ? name : 'event')
    },
  },
}
</script>

<steps>
click #method
click #inline
click #nested
click .el-switch
</steps>
