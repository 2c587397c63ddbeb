<template>
  <p>{{ list }} changed {{ changes }} times</p>
</template>

<script>
export default {
  props: ['list'],
  data: () => ({ changes: 0 }),
  watch: {
    list() {
      this.changes += 1
    },
  },
}
</script>
