<template>
  <p class="pane"><counter name="a" /><input /></p>
</template>

<script>
import Counter from './Counter.vue'

export default { name: 'PaneA', components: { Counter } }
</script>
