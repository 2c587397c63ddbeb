<template>
  <main>
    <h1>Price list</h1>
    <p v-for="ware in wares" :key="ware.name">{{ ware.name }}: {{ ware.cents | money }}</p>
  </main>
</template>

<script>
export default {
  data: () => ({ wares: [{ name: 'Rope', cents: 750 }, { name: 'Tar', cents: 320 }] }),
}
</script>
