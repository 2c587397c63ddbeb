<template>
  <h2 @click="$emit('update:page-title', pageTitle + '!')">{{ pageTitle }}</h2>
</template>

<script>
export default { props: ['pageTitle'] }
</script>
