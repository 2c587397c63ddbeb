<template>
  <b>{{ n }}</b>
</template>

<script>
import { traced } from './traced'

export default { mixins: [traced('inner')], props: ['n'] }
</script>
