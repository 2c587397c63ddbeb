<template>
  <p>{{ usr.name }}</p>
</template>

<script>
export default { props: ['user'] }
</script>
