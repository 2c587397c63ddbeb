<template>
  <form novalidate @submit.prevent="$emit('submit')"><slot /></form>
</template>

<script>
export default {
  name: 'BaseForm',
  provide() {
    return { form: this };
  },
  props: { model: Object, rules: { type: Object, default: () => ({}) } },
  created() {
    this.fields = [];
    this.$on('field-added', field => this.fields.push(field));
  },
  methods: {
    validate(callback) {
      callback(this.fields.map(field => field.validate()).every(Boolean));
    },
    resetFields() {
      this.fields.forEach(field => field.reset());
    }
  }
};
</script>
