<template>
  <div class="select" v-clickoutside="close">
    <div class="select__value" @click="open = !open">{{ label || placeholder }}</div>
    <transition name="fade">
      <ul v-show="open"><slot /></ul>
    </transition>
  </div>
</template>

<script>
export default {
  name: 'BaseSelect',
  model: { prop: 'selected', event: 'change' },
  provide() {
    return { select: this };
  },
  props: { selected: null, placeholder: { default: 'Choose' } },
  data() {
    return { open: false, options: [] };
  },
  computed: {
    label() {
      const option = this.options.find(o => o.value === this.selected);
      return option && option.label;
    }
  },
  methods: {
    close() {
      this.open = false;
    },
    pick(option) {
      this.$emit('change', option.value);
      this.close();
    }
  }
};
</script>

<style lang="scss" scoped>
@import '@/styles/theme';

.select {
  position: relative;
  display: inline-block;
  width: 120px;
  &__value { @include box(2px 8px); }
  ul { @include box(0); position: absolute; z-index: 2; width: 100%; margin: 0; list-style: none; }
  ::v-deep .chosen { font-weight: bold; }
}
</style>
