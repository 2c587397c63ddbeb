<template>
  <base-dialog visible title="Are you sure?" @update:visible="$emit('answer', false)">
    {{ message }}
    <template slot="footer">
      <base-button class="no" @click="$emit('answer', false)">No</base-button>
      <base-button class="yes" type="danger" @click="$emit('answer', true)">Yes</base-button>
    </template>
  </base-dialog>
</template>

<script>
export default { props: ['message'] };
</script>
