<template>
  <crumb class="step" />
</template>

<script>
import Crumb from './Crumb.vue'

export default { components: { Crumb } }
</script>
