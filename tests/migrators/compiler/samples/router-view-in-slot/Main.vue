<template>
  <div>
    <router-link id="child" to="/child">Child</router-link> <router-link id="home" to="/">Home</router-link>
    <router-view />
    <p>{{ seen }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ seen: '' }),
  beforeUpdate() {
    this.seen = this.$route.path
  },
}
</script>
