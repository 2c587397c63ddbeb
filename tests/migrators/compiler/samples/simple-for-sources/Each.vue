<template>
  <p><b v-for="(value, key, index) in source" :key="key">{{ value }}:{{ key }}:{{ index }};</b></p>
</template>

<script>
export default { props: ['source'] }
</script>
