<template>
  <p>{{ raised }}</p>
</template>

<script>
export default { name: 'Flag', props: { raised: Boolean } }
</script>
