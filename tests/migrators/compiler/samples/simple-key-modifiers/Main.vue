<template>
  <div>
    <input id="keys" @keydown.enter="note('enter')" @keydown.enter.exact="note('exact')" @keydown.ctrl.enter="note('ctrl')"
      @keyup.esc="note('esc')" @keydown.delete="note('delete')" @keydown.left.right="note('sideways')"
      @keydown.page-down="note('page')" @keydown.shift.space.prevent="note('space')" @keyup.65="note('65')" />
    <button id="mouse" @click.left="note('left')" @click.right.prevent="note('right')" @click.middle="note('middle')"
      @click.alt="note('alt')" @click.meta.exact="note('meta')">Mouse</button>
    <button id="others" @click="others">Other buttons</button>
  </div>
</template>

<script>
import { log } from './log'

export default {
  methods: {
    note: (text) => log(text),
    others() {
      const send = (type, init) =>
        document.getElementById('mouse').dispatchEvent(new MouseEvent(type, { bubbles: true, ...init }))
      send('contextmenu', { button: 2 })
      send('mouseup', { button: 1 })
      send('click', { altKey: true, metaKey: true })
    },
  },
}
</script>
