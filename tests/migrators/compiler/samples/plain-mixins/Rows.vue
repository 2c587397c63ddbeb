<template>
  <p>
    <button v-for="row in rows" :key="row.name" class="row" @click="pick(row)">{{ row.count }}</button>
    {{ picked.join() }}
  </p>
</template>

<script>
import { picking } from './mixins'

export default {
  mixins: [picking],
  data: () => ({ rows: [{ name: 'oak', count: 0 }] }),
  created() {
    this.picked.push('own')
  },
}
</script>
