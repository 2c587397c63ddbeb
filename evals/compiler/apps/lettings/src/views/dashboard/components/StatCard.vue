<template>
  <div class="stat"><h3>{{ shown }}</h3>{{ label | capitalize }}</div>
</template>

<script>
export default {
  props: ['label', 'value'],
  data() {
    return { shown: 0, timer: null };
  },
  mounted() {
    this.step();
  },
  beforeDestroy() {
    clearTimeout(this.timer);
  },
  methods: {
    step() {
      if (this.shown >= this.value) return;
      this.shown++;
      this.timer = setTimeout(this.step, 5);
    }
  }
};
</script>

<style scoped>
.stat { flex: 1; margin-right: 10px; padding: 10px; background: #fff; }
</style>
