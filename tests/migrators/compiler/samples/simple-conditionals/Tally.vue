<template>
  <button class="tally" @click="n++">{{ n }}</button>
</template>

<script>
export default { data: () => ({ n: 0 }) }
</script>
