<template>
  <div>
    <Ruler :width="width" unit="yard" @focus="log('heard', $event)" />
    <Dice />
    <button id="widen" @click="width++">Widen</button>
  </div>
</template>

<script>
import Dice from './Dice.vue'
import { log } from './log'
import Ruler from './Ruler.vue'

export default { components: { Dice, Ruler }, data: () => ({ width: 2 }), methods: { log } }
</script>
