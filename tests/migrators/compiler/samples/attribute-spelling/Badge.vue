<template>
  <b>{{ labelText }}</b>
</template>

<script>
export default { props: { labelText: String } }
</script>
