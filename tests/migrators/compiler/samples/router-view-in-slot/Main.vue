<template>
  <div>
    <router-link id="child" to="/child">Child</router-link> <router-link id="home" to="/">Home</router-link>
    <router-view />
  </div>
</template>
