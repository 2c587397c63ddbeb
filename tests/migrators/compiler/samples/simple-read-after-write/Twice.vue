<template>
  <p><button @click="bump(), bump()">{{ n }}</button></p>
</template>

<script>
export default {
  data: () => ({ n: 0 }),
  methods: {
    bump() {
      this.n = this.n * 2 + 1
    },
  },
}
</script>
