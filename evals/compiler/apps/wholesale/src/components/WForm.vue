<template>
  <form novalidate @submit.prevent="$emit('submit')"><slot /></form>
</template>

<script>
export default {
  name: 'WForm',
  provide () { return { form: this } },
  props: { model: Object, rules: { type: Object, default: () => ({}) } },
  created () {
    this.fields = []
    this.$on('field-add', field => this.fields.push(field))
    this.$on('field-remove', field => this.fields.splice(this.fields.indexOf(field), 1))
  },
  methods: {
    validate (done) { done(this.fields.map(field => field.check()).every(Boolean)) }
  }
}
</script>
