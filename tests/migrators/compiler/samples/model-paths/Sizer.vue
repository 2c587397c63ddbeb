<template>
  <button id="sync" @click="$emit('update:boxWidth', boxWidth + 1)">{{ boxWidth }}</button>
</template>

<script>
export default { props: ['boxWidth'] }
</script>
