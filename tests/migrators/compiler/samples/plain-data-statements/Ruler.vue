<template>
  <p>
    {{ width }} {{ unit }}: {{ marks.join() }} in {{ label }}, {{ taps }} taps
    <button id="mark" ref="mark" @click="onFocus">Mark</button>
  </p>
</template>

<script>
'use strict'
import { log } from './log'

export default {
  props: ['width', 'unit'],
  data() {
    const { width, unit } = this
    const marks = []
    for (let place = 0; place < width; place++) marks.push(place)
    let label = unit
    if (unit === 'yard') label = 'yd'
    log('made', marks)
    return { taps: 0, marks, label }
  },
  methods: {
    onFocus(event) {
      const self = this
      this.$data.taps++
      self._data.marks.push(self._data.taps)
      this.$emit('focus', [event.target === this.$refs, event.target === this.$refs.mark])
    },
  },
}
</script>
