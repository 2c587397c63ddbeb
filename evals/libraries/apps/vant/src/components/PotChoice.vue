<template>
  <van-radio :name="pot">{{ pot }} pot</van-radio>
</template>

<script>
export default { props: ['pot'] }
</script>
