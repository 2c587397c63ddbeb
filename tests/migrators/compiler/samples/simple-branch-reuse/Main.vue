<template>
  <div>
    <p><input v-if="first" id="field" placeholder="Name" /><input v-else id="field" placeholder="Mail" /></p>
    <p><tally v-if="first" label="a" /><tally v-else label="b" /></p>
    <button id="flip" @click="first = !first">Flip</button>
  </div>
</template>

<script>
import Tally from './Tally.vue'

export default { components: { Tally }, data: () => ({ first: true }) }
</script>
