<template>
  <b>{{ title }}</b>
</template>

<script>
export default {
  props: ['title'],
  mounted() {
    this.$parent.add(this)
  },
}
</script>
