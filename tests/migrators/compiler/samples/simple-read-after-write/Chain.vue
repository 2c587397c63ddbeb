<template>
  <p><button @click="rename">{{ name }} {{ greeting }}</button></p>
</template>

<script>
export default {
  data: () => ({ name: 'old', greeting: '' }),
  methods: {
    rename() {
      this.name = 'new'
      this.greet()
    },
    greet() {
      this.greeting = 'Hi ' + this.name
    },
  },
}
</script>
