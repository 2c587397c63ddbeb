<template>
  <p>{{ round }} {{ items.length }} {{ options.id }} changed {{ changes }} times</p>
</template>

<script>
let made = 0

export default {
  props: { round: Number, items: { default: () => [] }, options: { default: () => ({ id: ++made }) } },
  data: () => ({ changes: 0 }),
  watch: {
    items() {
      this.changes++
    },
  },
}
</script>
