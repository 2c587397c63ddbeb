<template>
  <div class="root">
    <p v-if="rows.length < 3" ref="short">Short</p>
    <i v-for="row in rows" :key="row" ref="rows">{{ row }}</i>
    <b v-for="row in rows" :key="'b' + row" :ref="'row-' + row">{{ row }}</b>
    <frame-box ref="frame"><u ref="slotted">in a slot</u></frame-box>
    <button id="report" @click="report">Report</button>
    <button id="grow" @click="rows.unshift('c')">Grow</button>
  </div>
</template>

<script>
import FrameBox from './FrameBox.vue'
import { log } from './log'

export default {
  components: { FrameBox },
  data: () => ({ rows: ['a', 'b'] }),
  created() {
    log('created', this.$refs.short === undefined)
  },
  methods: {
    report() {
      const { short, rows, frame, slotted } = this.$refs
      log(this.$el.className, short === undefined, rows.map((row) => row.textContent), this.$refs['row-a'].length)
      log(frame.$el.tagName, frame.$refs.title.textContent, slotted.tagName)
    },
  },
}
</script>
