<template>
  <button id="pass" @click="$emit('save-draft', label)">{{ label }}</button>
</template>

<script>
export default { props: ['label'] }
</script>
