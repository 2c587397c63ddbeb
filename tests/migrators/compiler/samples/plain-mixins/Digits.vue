<template>
  <p>
    {{ shout(rows.slice(start, start + size)) }}
    <button class="next" @click="next">Page {{ page }}</button>
  </p>
</template>

<script>
import { log } from './log'
import { shouting } from './mixins'
import paging from './mixins/paging'

export default {
  mixins: [paging, shouting],
  data: () => ({ rows: '1234567' }),
  mounted() {
    log('Digits mounted')
  },
}
</script>
