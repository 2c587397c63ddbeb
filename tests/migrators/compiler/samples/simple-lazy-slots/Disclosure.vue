<template>
  <div><slot :open="open" :toggle="toggle" /></div>
</template>

<script>
export default {
  data: () => ({ open: false }),
  methods: {
    toggle() {
      this.open = !this.open
    },
  },
}
</script>
