<template>
  <p><button id="darken" @click="colour = 'navy'">Darken</button><slot /></p>
</template>

<script>
export default {
  provide() {
    return { readColour: () => this.colour }
  },
  data: () => ({ colour: 'teal' }),
}
</script>
