<template>
  <main>
    <h1>Profile</h1>
    <div class="card">
      <p class="name">The harbour master</p>
    </div>
  </main>
</template>

<style scoped>
.card {
  padding: 12px;
  background: #eee;
}

.name {
  margin: 0;
  font-weight: bold;
}
</style>
