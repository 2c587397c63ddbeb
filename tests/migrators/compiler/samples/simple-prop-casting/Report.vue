<template>
  <p>
    {{ JSON.stringify([open, flagFirst, textFirst, lit, maxSize, tags, caption, double]) }}
    {{ format(maxSize) }} {{ typeof missing }}
  </p>
</template>

<script>
export default {
  props: {
    open: Boolean,
    flagFirst: [Boolean, String],
    textFirst: [String, Boolean],
    lit: { type: Boolean, default: true },
    'max-size': { type: [Number, String], default: 10, validator: (value) => value >= 0 },
    tags: { type: Array, default: () => ['none'] },
    caption: { type: String, default: 'untitled', required: false },
    format: { type: Function, default: (value) => `(${value})` },
    double: {
      default() {
        return this.caption + this.caption
      },
    },
    missing: null,
  },
}
</script>
