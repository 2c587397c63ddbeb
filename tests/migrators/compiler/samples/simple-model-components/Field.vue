<template>
  <input v-model="inner" />
</template>

<script>
export default {
  props: ['value'],
  computed: {
    inner: {
      get() {
        return this.value
      },
      set(value) {
        this.$emit('input', value)
      },
    },
  },
}
</script>
