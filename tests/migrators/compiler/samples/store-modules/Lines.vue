<template>
  <i>{{ JSON.stringify(lines) }}</i>
</template>

<script>
import { mapState } from './cartHelpers'

export default { computed: mapState(['lines']) }
</script>
