<template>
  <p>{{ user.name }}</p>
</template>

<script>
export default { props: ['user'] }
</script>
