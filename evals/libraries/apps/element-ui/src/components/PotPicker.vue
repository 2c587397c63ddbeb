<template>
  <span><button v-for="pot in ['', 'Clay']" :key="pot" :class="`pot${pot}`" type="button" @click="pick(pot)">{{ pot || 'None' }}</button></span>
</template>

<script>
import emitter from 'element-ui/lib/mixins/emitter'

export default {
  mixins: [emitter],
  inject: ['elFormItem'],
  props: ['value'],
  methods: {
    pick(pot) {
      this.$emit('input', pot)
      this.dispatch('ElFormItem', 'el.form.change', [pot])
    },
  },
}
</script>
