<template>
  <div>
    <router-link id="ada" to="/users/ada">Ada</router-link>
    <router-link id="grace" :to="{ name: 'user', params: { name: 'grace' } }">Grace</router-link>
    <p>{{ $route.fullPath }}</p>
    <router-view class="view" />
  </div>
</template>
