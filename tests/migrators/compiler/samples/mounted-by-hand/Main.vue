<template>
  <button id="toast" @click="show">Toast</button>
</template>

<script>
import Vue from 'vue'
import { toast } from './toast'

export default Vue.extend({
  data: () => ({ count: 0 }),
  methods: {
    show() {
      toast(`Saved ${++this.count}`, this)
    },
  },
})
</script>
