<template>
  <div>
    <swatch :level="level" :extra="level ? ['x', { y: true }] : null" :css="level ? 'top: 1px; color: red' : { 'margin-top': '2px' }" />
    <button id="next" @click="level++">Next</button>
  </div>
</template>

<script>
import Swatch from './Swatch.vue'

export default { components: { Swatch }, data: () => ({ level: 0 }) }
</script>
