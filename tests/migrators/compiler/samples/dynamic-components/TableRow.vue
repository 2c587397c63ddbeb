<template>
  <tr><td>{{ cell }}</td></tr>
</template>

<script>
export default { props: ['cell'] }
</script>
