<template>
  <div v-show="total > 0" class="pages">
    <button :disabled="current <= 1" @click="current--">‹</button>
    <button v-for="n in count" :key="n" :class="{ on: n == current }" @click="current = n">{{ n }}</button>
    <button class="next" :disabled="current >= count" @click="current++">›</button>
    {{ total }} in all
  </div>
</template>

<script>
export default {
  props: { total: Number, page: Number, pageSize: { type: Number, default: 5 } },
  computed: {
    count() {
      return Math.ceil(this.total / this.pageSize);
    },
    current: {
      get() {
        return this.page;
      },
      set(val) {
        this.$emit('update:page', val);
        this.$emit('pagination');
      }
    }
  }
};
</script>

<style scoped>
.pages { margin-top: 8px; }
.on { color: #fff; background: #2f5d8a; }
</style>
