<template>
  <div>
    <p>{{ shown.join() }} {{ page | padded }} {{ query.sort }} {{ query.order }} {{ source }} {{ calls }}</p>
    <fancy label="Fancy" />
    <button id="more" @click="more">More</button>
  </div>
</template>

<script>
import Fancy from './Fancy.vue'
import paging from './paging'
import { log } from './log'

export default {
  components: { Fancy },
  mixins: [paging],
  data: () => ({ rows: [1, 2, 3, 4, 5], query: { order: 'down' }, source: 'own' }),
  watch: { page: () => log('own watcher') },
  created: () => log('own created'),
  methods: { describe: () => 'own' },
}
</script>
