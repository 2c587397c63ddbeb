<template>
  <div><modal v-if="open" @close="open = false" /><button id="open" @click="open = true">Open</button></div>
</template>

<script>
import Modal from './Modal.vue'

export default { components: { Modal }, data: () => ({ open: false }) }
</script>
