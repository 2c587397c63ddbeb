<template>
  <div>
    <outer v-if="shown" :n="n" @hook:mounted="note('parent heard mounted')" />
    <button id="update" @click="n++">Update</button>
    <button id="own" @click="own++">{{ own }}</button>
    <button id="toggle" @click="shown = !shown">Toggle</button>
  </div>
</template>

<script>
import Outer from './Outer.vue'
import { log } from './log'

export default { components: { Outer }, data: () => ({ shown: true, n: 0, own: 0 }), methods: { note: log } }
</script>
