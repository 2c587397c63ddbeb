<template>
  <main>
    <h1>Counter</h1>
    <p>{{ crates }} crates</p>
    <button id="up" :disabled="crates >= 2" @click="up">Add a crate</button>
  </main>
</template>

<script>
export default {
  data: () => ({ crates: 0 }),
  methods: {
    up() {
      this.crates = Math.min(this.crates + 1, 9)
    },
  },
}
</script>
