<template>
  <b>{{ changes }}</b>
</template>

<script>
export default {
  props: ['names'],
  data: () => ({ changes: 0 }),
  watch: {
    names() {
      this.changes++
    },
  },
}
</script>
