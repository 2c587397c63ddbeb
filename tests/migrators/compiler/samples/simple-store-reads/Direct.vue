<template>
  <p>{{ count }}</p>
</template>

<script>
import store from './store'

const current = () => store.state.count

export default { computed: { count: () => current() } }
</script>
