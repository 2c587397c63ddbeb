<template>
  <p><input @keyup.rename="count++" />{{ count }}</p>
</template>

<script>
export default { data: () => ({ count: 0 }) }
</script>
