<template>
  <span>
    <input ref="input" v-bind="$attrs" :value="value" v-on="listeners">
    <slot name="suffix" />
  </span>
</template>

<script>
import emitter from '@/mixins/emitter'

export default {
  mixins: [emitter],
  inheritAttrs: false,
  props: { value: [String, Number] },
  computed: {
    listeners () {
      return {
        ...this.$listeners,
        input: event => this.$emit('input', event.target.value),
        blur: () => this.dispatch('WField', 'field-blur')
      }
    }
  },
  methods: { focus () { this.$refs.input.focus() } }
}
</script>
