<template>
  <div>
    <steps>
      <step v-if="early" key="wash" title="Wash" />
      <step key="cut" title="Cut" />
      <step key="cook" title="Cook" />
    </steps>
    <legends><legend-item label="Salt" /><component :is="'legend-item'" label="Oil" /></legends>
    <button id="early" @click="early = true">Wash first</button>
  </div>
</template>

<script>
import LegendItem from './LegendItem.vue'
import Legends from './Legends.vue'
import Steps from './Steps.vue'

export default { components: { LegendItem, Legends, Steps }, data: () => ({ early: false }) }
</script>
