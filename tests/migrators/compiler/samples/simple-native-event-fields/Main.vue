<template>
  <div>
    <button id="fields" @click="inspect">Inspect</button>
    <button id="async" @click="halt" @click.capture="note('capture')">Halt</button>
    <p id="zone" @mouseenter="note('enter')" @mouseleave="note('leave')" @dblclick="note('double')"><b>Zone</b></p>
  </div>
</template>

<script>
import { log } from './log'

export default {
  methods: {
    note: log,
    inspect(event) {
      log(event instanceof MouseEvent, typeof event.offsetX, event.srcElement.id, event.composedPath().length > 2)
    },
    halt(event) {
      event.stopImmediatePropagation()
      log('halted', event.cancelBubble)
    },
  },
}
</script>
