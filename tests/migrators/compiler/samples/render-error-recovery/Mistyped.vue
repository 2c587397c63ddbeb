<template>
  <p>{{ usr.name }}</p>
</template>

<script>
export default {}
</script>
