<template>
  <button class="field" title="own" @click="$emit('input', value + 1)">{{ value }}<slot name="unit" /></button>
</template>

<script>
export default { props: { value: Number } }
</script>
