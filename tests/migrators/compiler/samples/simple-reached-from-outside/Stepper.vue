<template>
  <button class="stepper" @click="n++; $emit('step')">{{ n }}</button>
</template>

<script>
export default { data: () => ({ n: 0 }) }
</script>
