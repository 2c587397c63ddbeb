<template>
  <section>
    <h3><slot name="title">{{ title }}</slot></h3>
    <slot><em>Nothing here</em></slot>
    <footer v-if="$slots.footer"><slot name="footer" /></footer>
  </section>
</template>

<script>
export default { props: { title: { type: String, default: 'Untitled' } } }
</script>
