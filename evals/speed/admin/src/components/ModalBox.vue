<template>
  <div class="backdrop" @click.self="$emit('close')">
    <section role="dialog">
      <slot />
      <button @click="$emit('close')">Cancel</button>
      <button @click="$emit('confirm')">Confirm</button>
    </section>
  </div>
</template>

<style scoped>
.backdrop { position: fixed; inset: 0; background: #0006 }
section { width: 320px; margin: 120px auto; padding: 24px; background: white }
</style>
