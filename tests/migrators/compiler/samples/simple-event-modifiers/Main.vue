<template>
  <div @click="note('outer')" @click.capture="note('capture')">
    <button id="stop" @click.stop="note('stop')">Stop</button>
    <a id="prevent" href="#moved" @click.prevent.stop>Prevent</a>
    <span id="self" @click.self="note('self')"><b>Self</b></span>
    <button id="once" @click.once="note('once')">Once</button>
    <button id="passive" @click.passive="note('passive')">Passive</button>
    <a id="order" href="#order" @click.self.prevent="note('order')"><b>Order</b></a>
    <form @submit.prevent="note('submit')"><input id="field" /></form>
  </div>
</template>

<script>
import { log } from './log'

export default {
  methods: {
    note(text) {
      log(text)
    },
  },
}
</script>
