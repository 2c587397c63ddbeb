<template>
  <div>
    <p style="color: red !important; margin: 0">static</p>
    <p :style="{ color: on ? 'green !important' : 'blue' }">bound</p>
    <button id="next" @click="on = true">Next</button>
  </div>
</template>

<script>
export default { data: () => ({ on: false }) }
</script>
