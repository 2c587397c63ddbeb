<template>
  <p><button @click="toggle">{{ on }}</button></p>
</template>

<script>
export default {
  data: () => ({ on: false }),
  methods: {
    toggle() {
      this.on = !this.on
      this.$emit('change', this.on)
    },
  },
}
</script>
