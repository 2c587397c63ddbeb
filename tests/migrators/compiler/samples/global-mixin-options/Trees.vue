<template>
  <p>
    <button id="next" @click="place++">{{ lookup.names[place] }}</button>
    <Count :names="lookup.names" />
  </p>
</template>

<script>
import Count from './Count.vue'
import { log } from './log'

export default {
  components: { Count },
  lists: ['oak', 'elm'],
  data: () => ({ place: 0 }),
  created() {
    log('Trees created', this.lookup.names)
  },
}
</script>
