<template>
  <span class="counter">
    <button type="button" class="less" @click.stop="change(-1)">-</button>
    {{ value }}
    <button type="button" class="more" @click.stop="change(1)">+</button>
    <small v-if="changes">({{ changes }} changes)</small>
  </span>
</template>

<script>
export default {
  props: { value: Number },
  data: () => ({ changes: 0 }),
  methods: {
    change(step) {
      this.changes++
      this.$emit('input', Math.max(0, this.value + step))
    },
  },
}
</script>

<style scoped>
button {
  width: 24px;
  border: 1px solid #888;
}
</style>
