<template>
  <div><slot /></div>
</template>

<script>
export default {
  provide() { return { accordion: this.state }; },
  data: () => ({ state: { open: null } }),
};
</script>
