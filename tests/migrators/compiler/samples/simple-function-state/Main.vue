<template>
  <div>
    <p>{{ action('x') }} {{ result }}</p>
    <button id="swap" @click="action = (text) => text + '?'">Swap</button>
    <button id="run" @click="result = action('y')">Run</button>
    <self-alias />
  </div>
</template>

<script>
import SelfAlias from './SelfAlias.vue'

const shout = (text) => text + '!'

export default { components: { SelfAlias }, data: () => ({ action: shout, result: '' }) }
</script>
