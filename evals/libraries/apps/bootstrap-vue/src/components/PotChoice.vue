<template>
  <b-form-radio :value="pot">{{ pot }} pot</b-form-radio>
</template>

<script>
export default { props: ['pot'] }
</script>
