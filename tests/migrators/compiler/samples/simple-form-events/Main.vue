<template>
  <div @focus="note('container focus')" @focusin="note('focusin')" @change="note('bubbled change')">
    <input id="text" @input="note('input ' + $event.target.value)" @change="note('change')" @blur="note('blur')" />
    <input id="box" type="checkbox" :checked="on" @change="on = $event.target.checked" />
    <input id="fixed" type="checkbox" :checked="false" />
    <input id="bound" :value="text" @input="text = $event.target.value.toUpperCase()" />
    <input id="stuck" :value="'start'" />
    <button id="other" @click="on = !on">{{ on }} {{ text }}</button>
  </div>
</template>

<script>
import { log } from './log'

export default { data: () => ({ on: false, text: '' }), methods: { note: (text) => log(text) } }
</script>
