<template>
  <button type="button" class="button" title="own" style="color: red; padding: 1px" @click="note">{{ label }}</button>
</template>

<script>
import { log } from './log'

export default {
  props: { label: { type: String, default: 'Go' } },
  methods: {
    note() {
      log('own handler', this.label)
    },
  },
}
</script>
