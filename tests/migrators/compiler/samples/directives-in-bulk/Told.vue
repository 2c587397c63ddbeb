<template>
  <button id="tell" v-tell>{{ heard }}</button>
</template>

<script>
export default { data: () => ({ heard: 0 }) }
</script>
