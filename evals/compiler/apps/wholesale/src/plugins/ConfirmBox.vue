<template>
  <div>
    <w-dialog visible title="Please confirm" @update:visible="$emit('answer', false)">
      <p>{{ message }}</p>
      <w-button slot="footer" class="confirm" primary @click="$emit('answer', true)">Confirm</w-button>
    </w-dialog>
  </div>
</template>

<script>
export default { props: ['message'] }
</script>
