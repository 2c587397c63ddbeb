<template>
  <p>{{ user.name }} is {{ user.size.height }} tall</p>
</template>

<script>
export default { props: ['user'] }
</script>
