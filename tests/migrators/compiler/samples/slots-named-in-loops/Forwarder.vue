<template>
  <Frame><template v-for="(nodes, name) in $slots" :slot="name"><slot :name="name" /></template></Frame>
</template>

<script>
import Frame from './Frame.vue'

export default { components: { Frame } }
</script>
