<template>
  <button :type="nativeType" :class="['btn', type && `btn--${type}`, { 'btn--small': small }]" :disabled="disabled || loading" @click="handleClick">
    <i v-if="loading">…</i>
    <span v-if="$slots.default"><slot></slot></span>
  </button>
</template>

<script>
export default {
  name: 'BaseButton',
  props: {
    type: { type: String, validator: value => ['primary', 'danger'].indexOf(value) !== -1 },
    nativeType: { type: String, default: 'button' },
    small: Boolean,
    loading: Boolean,
    disabled: Boolean
  },
  methods: {
    handleClick(evt) {
      this.$emit('click', evt);
    }
  }
};
</script>

<style lang="scss" scoped>
@import '~@/styles/theme';

.btn {
  @include box(4px 12px);
  &--primary { background: $primary; color: #fff; }
  &--danger { background: $danger; color: #fff; }
  &--small { padding: 0 6px; }
  & + & { margin-left: 6px; }
}
</style>
