<template>
  <div><chips :round="round" /><button id="next" @click="round++">Next</button></div>
</template>

<script>
import Chips from './Chips.vue'

export default { components: { Chips }, data: () => ({ round: 0 }) }
</script>
