<template>
  <p><template v-if="ready"><slot /> <slot name="detail" /></template></p>
</template>

<script>
export default { props: { ready: Boolean } }
</script>
