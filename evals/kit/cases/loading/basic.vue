<template>
  <div>
    <p v-loading="busy" style="height: 90px">Plain</p>
    <el-card v-loading="busy" element-loading-text="Wait" element-loading-spinner="el-icon-loading" element-loading-background="rgba(0, 0, 0, 0.5)" element-loading-custom-class="own">Card</el-card>
    <button id="toggle" v-loading.fullscreen.lock="all" @click="busy = !busy">Toggle</button>
    <button id="all" @click="cover">All</button>
    <button id="service" @click="serve">Service</button>
    <p id="target" style="height: 90px">Target</p>
  </div>
</template>

<script>
import { Loading } from 'element-ui'

export default {
  data: () => ({ busy: true, all: false }),
  methods: {
    cover() {
      this.all = true
      setTimeout(() => (this.all = false), 1500)
    },
    serve() {
      const whole = this.$loading({ lock: true, text: 'Whole' })
      const part = Loading.service({ target: '#target', background: 'pink' })
      this.$log('shared', whole === Loading.service())
      setTimeout(() => [whole, part].forEach((each) => each.close()), 1500)
    },
  },
}
</script>

<steps>
click #toggle
click #toggle
click #all
wait 1500
click #service
wait 1500
</steps>
