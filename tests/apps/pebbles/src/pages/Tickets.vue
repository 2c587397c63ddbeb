<template>
  <p>
    <Ticket />
  </p>
</template>

<script>
import Ticket from 'vue-ticket'

export default { components: { Ticket } }
</script>
