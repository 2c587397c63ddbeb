<template>
  <section>
    <h1>Seats</h1>
    <button id="more" @click="seats++">{{ seats }} booked</button>
  </section>
</template>

<script>
export default { data: () => ({ seats: 0 }) }
</script>
