<template>
  <div><inspector @saved="saves++" @closed="saves--" /> {{ saves }}</div>
</template>

<script>
import Inspector from './Inspector.vue'
import { log } from './log'

export default {
  components: { Inspector },
  data: () => ({ saves: 0 }),
  serverPrefetch: () => log('never in a browser'),
}
</script>
