<template>
  <p>Before<Empty class="unused" />between<Styles />after</p>
</template>

<script>
import Empty from './Empty.vue'
import Styles from './Styles.vue'

export default { components: { Empty, Styles } }
</script>
