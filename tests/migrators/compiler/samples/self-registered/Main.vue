<template>
  <div>
    <component :is="theme" label="Dynamic" />
    <dark-theme label="By tag"><template #foot>Foot</template></dark-theme>
    <Light label="Imported" />
    <button @click="theme = 'dark-theme'">Switch</button>
  </div>
</template>

<script>
import './Dark.vue'
import Light from './Light.vue'

export default { components: { Light }, data: () => ({ theme: 'light-theme' }) }
</script>
