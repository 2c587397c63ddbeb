<template>
  <b>{{ readColour ? readColour() : 'none' }}</b>
</template>

<script>
export default { inject: { readColour: { default: null } } }
</script>
