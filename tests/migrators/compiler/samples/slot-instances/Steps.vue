<template>
  <section>
    <p>{{ steps.map((step) => step.title).join(' > ') }}</p>
    <slot />
  </section>
</template>

<script>
export default {
  data: () => ({ steps: [] }),
  methods: {
    add(step) {
      const nodes = this.$slots.default.filter((node) => node.tag)
      this.steps.splice(nodes.indexOf(step.$vnode), 0, step)
    },
  },
}
</script>

<style scoped>
b { color: teal }
</style>
