<template>
  <b>Still shown</b>
</template>

<script>
export default {
  created() {
    throw new Error('hook')
  },
}
</script>
