<template>
  <section v-show="$parent.value === name"><slot /></section>
</template>

<script>
export default { name: 'WPane', props: ['name', 'label'] }
</script>
