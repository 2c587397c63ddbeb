<template>
  <Field class="outer" :value="0" />
</template>

<script>
import Field from './Field.vue'

export default { components: { Field } }
</script>
