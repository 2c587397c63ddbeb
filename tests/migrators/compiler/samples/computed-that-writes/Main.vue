<template>
  <div>
    <unknown v-for="(row, index) in rows" :key="index" :known="known" :value="row.tags" />
    <button id="other" @click="rows = [{ tags: 'a,x' }, { tags: 'y' }]">Other</button>
    <button id="known" @click="known = ['x']">Known</button>
  </div>
</template>

<script>
import Unknown from './Unknown.vue'

export default {
  components: { Unknown },
  data: () => ({ known: ['a'], rows: [{ tags: 'b' }, { tags: 'a' }] }),
}
</script>
