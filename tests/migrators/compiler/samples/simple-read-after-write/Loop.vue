<template>
  <p><button @click="fill">{{ text }} {{ sum }}</button></p>
</template>

<script>
export default {
  data: () => ({ text: '', sum: 0 }),
  methods: {
    fill() {
      for (const letter of 'abc') this.text += letter
      ;[1, 2, 3].forEach((n) => (this.sum = this.sum + n))
    },
  },
}
</script>
