<template>
  <button @click="ask">Ask</button>
</template>

<script>
export default {
  methods: {
    ask() {
      const inputValidator = (value) => value !== '13' || 'Not that one'
      this.$prompt('How many?', 'Count', { inputPattern: /^\d+$/, inputPlaceholder: 'Number', inputValidator })
        .then((value) => this.$log('resolved', value))
        .catch((value) => this.$log('rejected', value))
    },
  },
}
</script>

<steps>
options {"locale": null}
click text=Ask
press Enter
type 13
type 0
press Enter
click text=Ask
click text=取消
</steps>
