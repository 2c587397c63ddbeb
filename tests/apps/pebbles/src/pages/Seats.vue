<template>
  <p><pebble-stepper v-model="seats" big><i slot="unit">seats</i></pebble-stepper></p>
</template>

<script>
export default { data: () => ({ seats: 1 }) }
</script>
