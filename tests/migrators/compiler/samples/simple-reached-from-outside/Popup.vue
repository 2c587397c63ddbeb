<template>
  <p v-if="message">{{ loud }}</p>
</template>

<script>
export default {
  data: () => ({ message: '' }),
  computed: {
    loud() {
      return this.message.toUpperCase()
    },
  },
  methods: {
    show(message) {
      this.message = message
    },
  },
}
</script>
