<template>
  <p @click="copy = count">
    <button class="inner" @click="count++">{{ count }} {{ copy }}</button>
  </p>
</template>

<script>
export default { data: () => ({ count: 0, copy: 0 }) }
</script>
