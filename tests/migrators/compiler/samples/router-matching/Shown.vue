<template>
  <p>id: {{ id }}</p>
</template>

<script>
export default { props: ['id'] }
</script>
