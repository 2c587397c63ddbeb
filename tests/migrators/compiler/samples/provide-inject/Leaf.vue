<template>
  <button class="leaf" @click="reset">{{ theme.colour }} {{ snapshot }} {{ parent.count }} {{ secret }} {{ copy }} {{ absent }} {{ made.length }}</button>
</template>

<script>
import { KEY } from './key'

export default {
  inject: {
    theme: 'theme',
    snapshot: 'snapshot',
    reset: 'reset',
    level: 'level',
    parent: { from: 'owner' },
    secret: { from: KEY },
    absent: { default: 'fallback' },
    made: { default: () => [] },
  },
  data() {
    return { copy: this.level }
  },
}
</script>
