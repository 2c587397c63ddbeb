<template>
  <span class="field">
    <slot name="prefix" />
    <input ref="input" v-bind="$attrs" :value="value" v-on="listeners">
    <a v-if="clearable && value" class="clear" href="javascript:;" @click="clear">×</a>
  </span>
</template>

<script>
import Emitter from '@/mixins/emitter';

export default {
  name: 'BaseInput',
  mixins: [Emitter],
  inheritAttrs: false,
  props: { value: [String, Number], clearable: Boolean },
  computed: {
    listeners() {
      const vm = this;
      return Object.assign({}, this.$listeners, {
        input(event) {
          vm.$emit('input', event.target.value);
        },
        blur() {
          vm.dispatch('BaseFormItem', 'field-blur');
        }
      });
    }
  },
  methods: {
    focus() {
      this.$refs.input.focus();
    },
    clear() {
      this.$emit('input', '');
      this.$emit('clear');
    }
  }
};
</script>
