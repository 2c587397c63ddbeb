<template>
  <p>{{ text }}</p>
</template>

<script>
export default { props: ['text'] }
</script>
