<template>
  <section>{{ text }} <router-view /></section>
</template>

<script>
export default { props: ['text'] }
</script>
