<template>
  <button class="counter" @click="n++; $emit('bump')">{{ label }} {{ n }}</button>
</template>

<script>
export default { props: ['label'], data: () => ({ n: 0 }) }
</script>
