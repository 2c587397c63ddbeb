<template>
  <h2 v-if="first" class="first">First</h2>
  <p v-else>Second</p>
</template>

<script>
export default { props: { first: Boolean } }
</script>
