<template>
  <label>
    {{ label }} {{ Object.keys($attrs).sort().join() }} {{ Object.keys($listeners).sort().join() }}
    <input :value="value" v-bind="$attrs" v-on="listeners" />
  </label>
</template>

<script>
export default {
  inheritAttrs: false,
  props: ['label', 'value'],
  computed: {
    listeners() {
      return { ...this.$listeners, input: (event) => this.$emit('input', event.target.value) }
    },
  },
}
</script>
