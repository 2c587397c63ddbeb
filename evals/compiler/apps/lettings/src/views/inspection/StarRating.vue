<template>
  <span @mouseleave="over = 0">
    <span v-for="n in max" :key="n" class="star" @mousemove="over = n" @click="inner = n">{{ n <= (over || inner) ? '★' : '☆' }}</span>
  </span>
</template>

<script>
export default {
  props: { value: Number, max: { type: Number, default: 5 } },
  data() {
    return { inner: this.value, over: 0 };
  },
  watch: {
    value(val) {
      this.inner = val;
    },
    inner(val) {
      this.$emit('input', val);
    }
  }
};
</script>
