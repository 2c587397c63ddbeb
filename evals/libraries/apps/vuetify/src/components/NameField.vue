<template>
  <v-text-field v-bind="$attrs" :rules="[(name) => !!name || 'A name is needed']" v-on="$listeners" />
</template>

<script>
export default { inheritAttrs: false }
</script>
