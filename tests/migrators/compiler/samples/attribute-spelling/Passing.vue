<template>
  <p><i v-bind="$attrs">{{ $attrs.itemCount }} {{ Object.keys($attrs).join() }}</i></p>
</template>

<script>
export default { inheritAttrs: false }
</script>
