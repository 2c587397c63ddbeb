<template>
  <div>
    <h1>Directives</h1>
    <p id="inside" v-clickoutside="leave">Left {{ left }} times</p>
    <el-popover ref="help" trigger="click" content="Click outside to leave" />
    <button id="help" v-popover:help>Help</button>
    <button id="wait" @click="waiting = !waiting">Wait</button>
    <ul v-infinite-scroll="more" v-loading="waiting" element-loading-spinner="el-icon-time" infinite-scroll-disabled="full" style="height: 90px; overflow: auto">
      <li v-for="row in rows" :key="row">Row {{ row }}</li>
    </ul>
    <img v-lazy="leaf" alt="Leaf" />
  </div>
</template>

<script>
import Clickoutside from 'element-ui/lib/utils/clickoutside'

export default {
  directives: { Clickoutside },
  data: () => ({
    left: 0,
    rows: 0,
    waiting: false,
    leaf: `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="20" fill="green"/></svg>')}`,
  }),
  computed: {
    full() {
      return this.rows >= 2
    },
  },
  methods: {
    leave() {
      this.left++
    },
    more() {
      this.rows += 2
    },
  },
}
</script>
