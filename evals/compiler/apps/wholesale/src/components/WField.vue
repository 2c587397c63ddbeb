<template>
  <div class="field" :class="{ invalid: error }">
    <span class="label">{{ label }}<template v-if="rule"> *</template></span>
    <slot />
    <small v-show="error" class="is-bad">{{ error }}</small>
  </div>
</template>

<script>
import emitter from '@/mixins/emitter'

export default {
  name: 'WField',
  mixins: [emitter],
  inject: { form: { default: null } },
  props: ['label', 'prop'],
  data: () => ({ error: '' }),
  computed: { rule () { return this.form && this.form.rules[this.prop] } },
  mounted () {
    this.dispatch('WForm', 'field-add', this)
    this.$on('field-blur', this.check)
  },
  beforeDestroy () { this.dispatch('WForm', 'field-remove', this) },
  methods: {
    check () {
      const result = this.rule ? this.rule(this.form.model[this.prop]) : true
      this.error = result === true ? '' : result
      return !this.error
    }
  }
}
</script>

<style lang="scss" scoped>
.field { margin: 8px 0; }
.label { display: inline-block; width: 120px; }
.invalid ::v-deep input { border: 2px solid $danger; }
</style>
