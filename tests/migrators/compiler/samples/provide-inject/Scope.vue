<template>
  <p>{{ level }} <slot /></p>
</template>

<script>
export default { inject: ['level'], provide: { level: 2 } }
</script>
