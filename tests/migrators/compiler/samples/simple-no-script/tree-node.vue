<template>
  <div>
    <button class="node" @click="open = !open">{{ depth }}</button>
    <template v-if="open && depth"><branch v-for="n in 2" :key="n" :depth="depth - 1" /></template>
  </div>
</template>

<script>
export default { name: 'branch', props: ['depth'], data: () => ({ open: false }) }
</script>
