<template>
  <div>
    <seeded :start="start" /><synced :value="start" />
    <seeded :key="start" :start="start" />
    <button id="next" @click="start += 10">Next</button>
  </div>
</template>

<script>
import Seeded from './Seeded.vue'
import Synced from './Synced.vue'

export default { components: { Seeded, Synced }, data: () => ({ start: 1 }) }
</script>
