<template>
  <component :is="tag" @click.native="$emit('ignored')"><slot /></component>
</template>

<script>
export default { props: ['tag'] }
</script>
