<template>
  <base-button class="save" lang="fr" label="Save" />
</template>

<script>
import BaseButton from './BaseButton.vue'

export default { components: { BaseButton } }
</script>
