<template>
  <p><button @click="add">{{ total }} {{ seen }}</button></p>
</template>

<script>
export default {
  data: () => ({ quantity: 1, seen: 0 }),
  computed: {
    total() {
      return this.quantity * 5
    },
  },
  methods: {
    add() {
      this.quantity++
      this.seen = this.total
    },
  },
}
</script>
