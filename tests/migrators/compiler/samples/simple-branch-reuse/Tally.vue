<template>
  <button class="tally" @click="n++">{{ label }} {{ n }}</button>
</template>

<script>
export default { props: ['label'], data: () => ({ n: 0 }) }
</script>
