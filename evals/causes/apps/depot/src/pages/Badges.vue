<template>
  <main>
    <h1>Badges</h1>
    <span class="badge fresh">New this week</span>
  </main>
</template>

<style scoped>
.badge {
  padding: 6px;
  border: 2px solid;
  border-radius: 8px;
}
</style>
