<template>
  <div><p>Bound</p><button @click="colour = 'green'; box.size = 30">Change</button></div>
</template>

<script>
export default { data: () => ({ colour: 'red', box: { size: 10 } }) }
</script>

<style scoped>
p { color: v-bind(colour); padding-left: v-bind('box.size + "px"') }
</style>
