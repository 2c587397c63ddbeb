<template>
  <div><faulty /><p>{{ caught }}</p></div>
</template>

<script>
import Faulty from './Faulty.vue'

export default {
  components: { Faulty },
  data: () => ({ caught: '' }),
  errorCaptured(error) {
    this.caught = error.message
    return error.message !== 'watcher'
  },
}
</script>
