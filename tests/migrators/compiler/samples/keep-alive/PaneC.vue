<template>
  <p class="pane"><button @click="n++">c {{ n }}</button></p>
</template>

<script>
export default { name: 'PaneC', data: () => ({ n: 0 }) }
</script>
