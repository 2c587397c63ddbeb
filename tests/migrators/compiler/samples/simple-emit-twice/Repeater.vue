<template>
  <button class="twice" @click="add">{{ total }} saw {{ saw }}</button>
</template>

<script>
export default {
  props: ['total'],
  data: () => ({ saw: null }),
  methods: {
    add() {
      this.$emit('add', 1)
      this.$emit('add', 10)
      this.saw = this.total
    },
  },
}
</script>
