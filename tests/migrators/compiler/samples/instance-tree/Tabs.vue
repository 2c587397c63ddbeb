<template>
  <nav><slot /></nav>
</template>

<script>
export default { name: 'Tabs', family: 'navigation', data: () => ({ current: 'One' }) }
</script>
