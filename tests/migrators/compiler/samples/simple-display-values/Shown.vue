<template>
  <p>[{{ value }}] <i v-text="value" /> <u v-html="value" /> <s v-if="value">truthy</s></p>
</template>

<script>
export default { props: ['value'] }
</script>
