<template>
  <div>
    <i18n path="terms" tag="p"><template #link><a href="#terms">terms</a></template></i18n>
    <i18n path="first"><b>this</b></i18n>
    <p v-t="'title'" /><p v-t="{ path: 'hello', args: { name: 'Ada' } }" /><local />
    <button id="switch" @click="$root.$i18n.locale = 'de'">Switch</button>
  </div>
</template>

<script>
import Local from './Local.vue'

export default { components: { Local } }
</script>
