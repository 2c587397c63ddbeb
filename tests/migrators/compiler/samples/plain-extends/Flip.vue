<template>
  <button id="flip" @click="flip(), count++">{{ side }} {{ count }}</button>
</template>

<script>
import { base, counting } from './cards'
import { log } from './log'

export default {
  mixins: [counting],
  extends: base,
  created() {
    log('Flip created')
  },
}
</script>
