<template>
  <div><bracketed /></div>
</template>

<script>
export default {
  components: {
    Bracketed: { delimiters: ['[[', ']]'], comments: true, template: '<p>[[ 1 + 1 ]] {{ kept }}</p>' },
  },
}
</script>
