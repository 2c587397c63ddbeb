<template>
  <p v-if="user">{{ title }}</p>
  <p v-else>Nobody</p>
</template>

<script>
export default {
  props: { user: Object },
  computed: {
    title() {
      const { name, tags } = this.user
      return `${name}: ${tags.join()}`
    },
  },
}
</script>
