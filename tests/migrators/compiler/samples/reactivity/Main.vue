<template>
  <div>
    <p>{{ JSON.stringify(record) }} {{ list.join() }} {{ frozen[0].n }} {{ point.describe() }} {{ clicks }}</p>
    <button id="unseen" @click="unseen">Unseen</button>
    <button id="force" @click="$forceUpdate()">Force</button>
    <button id="set" @click="set">Set</button>
    <button id="arrays" @click="arrays">Arrays</button>
    <button id="identity" @click="identity">Identity</button>
    <button id="observable" @click="count">Observable</button>
    <button id="reset" @click="reset">Reset</button>
  </div>
</template>

<script>
import Vue from 'vue'
import { log } from './log'

const shared = Vue.observable({ clicks: 0 })
const outside = { id: 1 }

class Point {
  x = 1
  describe() {
    return `x=${this.x}`
  }
}

export default {
  data() {
    return { record: { a: 1, b: 2 }, list: [3, 1, 2], frozen: Object.freeze([{ n: 1 }]), point: new Point(), held: [outside] }
  },
  computed: { clicks: () => shared.clicks },
  methods: {
    unseen() {
      this.record.late = 1
      this.list[0] = 9
      this.frozen[0].n++
    },
    set() {
      this.$set(this.record, 'c', { deep: 1 })
      this.$delete(this.record, 'a')
      Vue.set(this.list, 4, 5)
      Vue.delete(this.list, 3)
    },
    arrays() {
      this.list.sort().unshift(this.list.pop())
      this.list.splice(1, 1, 7, 8)
      this.record.c.deep++
    },
    identity() {
      this.point.x++
      log(this.held.indexOf(outside), Object.keys(this.$data), Object.keys(this.record))
    },
    count() {
      shared.clicks++
    },
    reset() {
      Object.assign(this.$data, this.$options.data.call(this))
    },
  },
}
</script>
