<template>
  <i>{{ first }}</i>
</template>

<script>
export default {
  props: ['first'],
  watch: {
    first() {
      this.$emit('changed')
    },
  },
}
</script>
