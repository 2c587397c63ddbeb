<template>
  <p>
    <template v-if="hasUnknown">{{ unknown.join(' ') }}</template>
  </p>
</template>

<script>
export default {
  props: { known: Array, value: String },
  data: () => ({ unknown: [] }),
  computed: {
    parts() {
      return this.value.split(',')
    },
    hasUnknown() {
      this.unknown = []
      let found = false
      this.parts.forEach((part) => {
        if (!this.known.includes(part)) {
          this.unknown.push(part)
          found = true
        }
      })
      return found
    },
  },
}
</script>
