<template>
  <div>
    <template v-if="shown"><imported text="imported" /><resolved text="resolved" /><slow text="slow" /><broken /></template>
    <button id="show" @click="shown = true">Show</button><button id="finish" @click="finish">Finish</button>
  </div>
</template>

<script>
import Failed from './Failed.vue'
import Waiting from './Waiting.vue'

let finish
const finished = new Promise((resolve) => (finish = resolve))

export default {
  components: {
    Imported: () => import('./Late.vue'),
    Resolved: (resolve) => import('./Late.vue').then(resolve),
    Slow: () => ({ component: finished.then(() => import('./Late.vue')), loading: Waiting, delay: 0 }),
    Broken: () => ({ component: Promise.reject(new Error('gone')), error: Failed }),
  },
  data: () => ({ shown: false }),
  methods: { finish: () => finish() },
}
</script>
