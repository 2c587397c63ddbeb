<template>
  <input id="digits" v-model="code" />
</template>

<script>
export default {
  data: () => ({ code: '' }),
  watch: {
    code(value) {
      this.code = value.replace(/\D/g, '')
    },
  },
}
</script>
