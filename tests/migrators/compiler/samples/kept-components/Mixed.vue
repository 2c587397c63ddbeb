<template>
  <p>Mixed</p>
</template>

<script>
import watching from './watching'

export default { mixins: [watching] }
</script>
