<template>
  <div id="app">
    <nav :class="{ folded }">
      <button @click="folded = !folded">Menu</button>
      <router-link v-for="each in $router.options.routes" :key="each.path" :to="each.path" exact>
        {{ each.name }}
      </router-link>
    </nav>
    <main><router-view /></main>
  </div>
</template>

<script>
export default { data: () => ({ folded: false }) }
</script>

<style scoped>
#app { display: flex; gap: 24px }
nav { display: flex; flex-direction: column; width: 180px; height: 100vh; overflow: auto }
.folded { width: 60px }
main { flex: 1 }
</style>
