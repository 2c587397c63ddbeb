<template>
  <i class="step" @click="$emit('done')">{{ title }} <slot /></i>
</template>

<script>
export default { props: { title: String } }
</script>
