<template>
  <p>Wait</p>
</template>

<script>
export default {
  created() {
    this.$router.replace('/shelf/bounced')
  },
}
</script>
