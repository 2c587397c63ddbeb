<template>
  <div>
    <router-link id="away" to="/away">Away</router-link>
    <a id="bare" href="#">Menu</a>
    <p>{{ $route.path }}</p>
  </div>
</template>
