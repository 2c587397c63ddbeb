<template>
  <p>Seen {{ seen }} times</p>
</template>

<script>
export default {
  name: 'Late',
  data: () => ({ seen: 0 }),
  activated() {
    this.seen++
  },
}
</script>
