<template>
  <p>{{ JSON.stringify($attrs) }}</p>
</template>

<script>
export default { name: 'Note' }
</script>
