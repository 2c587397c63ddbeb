<template>
  <div>
    <router-link id="list" to="/?page=2">List</router-link>
    <router-link id="locked" to="/detail/locked">Locked</router-link>
    <router-link id="named" :to="{ name: 'detail', params: { id: 5 } }">Named</router-link>
    <router-link :to="{ name: 'shelf', query: { page: 3 } }">Default child</router-link>
    <p>{{ $route.fullPath }}</p>
    <router-view />
  </div>
</template>
