<template>
  <b>{{ round ? 'round' : 'square' }}</b>
</template>

<script>
export default { props: { round: Boolean } }
</script>
