<template>
  <p>{{ options.size }} {{ labels[0] }}</p>
</template>

<script>
export default {
  data: () => ({ options: null }),
  created() {
    this.options = { size: 2 }
    this.labels = ['not reactive']
  },
}
</script>
