<template>
  <p>{{ settings.theme }}</p>
</template>

<script>
import { settings } from './helpers'

export default { data: () => ({ settings }) }
</script>
