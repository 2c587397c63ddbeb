<template>
  <button class="found" @click="finish">{{ open.length }} open</button>
</template>

<script>
export default {
  data: () => ({ tasks: [{ done: false }, { done: false }] }),
  computed: {
    open() {
      return this.tasks.filter((task) => !task.done)
    },
  },
  methods: {
    finish() {
      this.open[0].done = true
    },
  },
}
</script>
