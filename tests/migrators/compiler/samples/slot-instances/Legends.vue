<template>
  <div>{{ labels }}<slot /></div>
</template>

<script>
export default {
  data: () => ({ labels: '' }),
  mounted() {
    const items = this.$slots.default.map((node) => node.componentInstance)
    this.labels = items.map((item) => item.label).join()
  },
}
</script>
