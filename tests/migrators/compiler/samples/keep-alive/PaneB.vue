<template>
  <p class="pane">B</p>
</template>

<script>
export default { name: 'PaneB' }
</script>
