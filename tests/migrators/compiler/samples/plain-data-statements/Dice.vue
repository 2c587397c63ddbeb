<template>
  <button id="roll" @click="face = next(face)">{{ face }}</button>
</template>

<script>
export default {
  data(unused) {
    return {
      face: 1,
      next(face) {
        return (face % 6) + 1
      },
    }
  },
}
</script>
