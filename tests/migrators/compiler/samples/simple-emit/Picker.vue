<template>
  <p>
    <button class="pick" @click="pick('pear')">Pick</button>
    <button class="pair" @click="$emit('item-moved', 1, 2)">Move</button>
    <button class="close" @click="$emit('close')">Close</button>
  </p>
</template>

<script>
export default {
  methods: {
    pick(fruit) {
      this.$emit('pick', fruit)
      this.$emit('update:size', fruit.length)
      this.$emit('first')
    },
  },
}
</script>
