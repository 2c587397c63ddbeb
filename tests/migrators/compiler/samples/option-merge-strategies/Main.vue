<template>
  <p>{{ $options.tags.join() }}</p>
</template>

<script>
export default { mixins: [{ tags: ['mixin'] }], tags: ['own'] }
</script>
