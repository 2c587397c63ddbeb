<template>
  <div><Tasks /><Session /><Old /></div>
</template>

<script>
import Old from './Old.vue'
import Session from './Session.vue'
import Tasks from './Tasks.vue'

export default { components: { Old, Session, Tasks } }
</script>
