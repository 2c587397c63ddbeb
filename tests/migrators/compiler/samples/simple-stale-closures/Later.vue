<template>
  <p class="later">
    <button class="arm" @click="arm">Arm</button><button class="bump" @click="n++">{{ n }}</button>
    {{ seen }}
  </p>
</template>

<script>
import { released } from './gate'

export default {
  props: ['label'],
  data: () => ({ n: 0, seen: '' }),
  methods: {
    arm() {
      released().then(() => {
        this.seen = `${this.label} ${this.n}`
      })
    },
  },
}
</script>
