<template>
  <img :src="picture" />
</template>

<script>
export default { props: ['picture'] }
</script>
