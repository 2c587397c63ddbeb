<template>
  <button class="helper" @click="add">{{ list.join() }}</button>
</template>

<script>
import { append } from './helpers'

export default {
  data: () => ({ list: [0] }),
  methods: {
    add() {
      append(this.list)
    },
  },
}
</script>
