<template>
  <p :class="{ done: todo.done }">{{ todo.id }}</p>
</template>

<script>
export default { props: { todo: Object } }
</script>
