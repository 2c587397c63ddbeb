<template>
  <div class="item" :class="{ 'item--error': error }">
    <label :style="{ width: labelWidth + 'px' }">{{ label }}<template v-if="required">*</template></label>
    <slot />
    <small v-if="error" v-text="error" />
  </div>
</template>

<script>
import Emitter from '@/mixins/emitter';

export default {
  name: 'BaseFormItem',
  mixins: [Emitter],
  inject: ['form'],
  props: { label: String, prop: String, labelWidth: { type: Number, default: 90 } },
  data() {
    return { error: '' };
  },
  computed: {
    rules() {
      return this.form.rules[this.prop] || [];
    },
    required() {
      return this.rules.some(rule => rule.required);
    }
  },
  mounted() {
    if (!this.prop) return;
    this.initial = this.form.model[this.prop];
    this.dispatch('BaseForm', 'field-added', [this]);
    this.$on('field-blur', this.validate);
  },
  methods: {
    validate() {
      const value = this.form.model[this.prop];
      const broken = this.rules.find(rule => (rule.required ? !value : !rule.test(value)));
      this.error = broken ? broken.message : '';
      return !broken;
    },
    reset() {
      this.error = '';
      this.form.model[this.prop] = this.initial;
    }
  }
};
</script>

<style scoped>
.item { margin: 6px 0; }
.item label { display: inline-block; }
.item--error >>> input { border-color: #c0392b; }
small { margin-left: 8px; color: #c0392b; }
</style>
