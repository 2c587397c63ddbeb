<template>
  <p>{{ label }} is {{ look }}</p>
</template>

<script>
import { log } from './log'

export default { props: ['label'], computed: { look: () => 'plain' }, mounted: () => log('base mounted') }
</script>
