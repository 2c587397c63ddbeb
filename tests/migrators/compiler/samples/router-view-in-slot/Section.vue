<template>
  <Panel>
    <router-view />
    <router-view slot="aside" name="aside" />
  </Panel>
</template>

<script>
import Panel from './Panel.vue'
export default { components: { Panel } }
</script>
