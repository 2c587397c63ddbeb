<template>
  <p><b v-for="letter in code" :key="letter">{{ letter }}{{ padded }}</b></p>
</template>

<script>
export default {
  props: { code: String },
  computed: {
    padded() {
      return this.code.padStart(5, '0')
    },
  },
}
</script>
