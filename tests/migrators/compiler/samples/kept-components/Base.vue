<template>
  <p ref="line">Base of {{ $options.name }}</p>
</template>

<script>
export default { name: 'Base' }
</script>
