<template>
  <button @click="$emit('input', value + 1)">{{ value }}</button>
</template>

<script>
export default { props: { value: Number } }
</script>
