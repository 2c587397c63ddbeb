<template>
  <div id="app">
    <nav>
      <strong>Tool library</strong>
      <router-link to="/" exact>Catalogue</router-link>
      <router-link to="/loans">Loans ({{ $store.getters.loans.length }})</router-link>
    </nav>
    <main><router-view /></main>
  </div>
</template>

<style scoped>
nav {
  display: flex;
  gap: 32px;
  padding: 20px 48px;
  background: #1d6b50;
  color: white;
}

nav a {
  color: white;
  text-decoration: none;
}

nav .router-link-active {
  border-bottom: 3px solid #f2c14e;
}

main {
  padding: 16px 48px;
}
</style>
