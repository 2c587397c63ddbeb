<template>
  <div><saver v-bind="$props" v-on="$listeners" /></div>
</template>

<script>
import Saver from './Saver.vue'

export default { components: { Saver }, props: ['label'] }
</script>
