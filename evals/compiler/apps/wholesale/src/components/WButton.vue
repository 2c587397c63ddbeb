<template>
  <button type="button" :class="['btn', { 'btn--primary': primary }]" v-on="$listeners"><slot /></button>
</template>

<script>
export default { props: { primary: Boolean } }
</script>

<style lang="scss">
.btn {
  border: 1px solid $line; background: #fff; padding: 4px 10px;
  &--primary { background: $brand; color: #fff; }
  &:disabled { opacity: .4; }
}
</style>
