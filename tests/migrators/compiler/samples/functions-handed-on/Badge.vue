<template>
  <button @click="$emit('input', spaced)">{{ value('oak') }}</button>
</template>

<script>
const spaced = (words) => [...String(words)].join(' ')

export default { props: ['value'], data: () => ({ spaced }) }
</script>
