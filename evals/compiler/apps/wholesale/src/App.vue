<template>
  <div id="app">
    <router-view />
    <transition-group name="fade" tag="div" class="notices">
      <p v-for="(notice, i) in notices" :key="notice.id" @click="notices.splice(i, 1)">{{ notice.text }}</p>
    </transition-group>
  </div>
</template>

<script>
let seed = 0
export default {
  data: () => ({ notices: [] }),
  created () { this.$bus.$on('notify', text => this.notices.push({ id: ++seed, text })) }
}
</script>

<style lang="scss" scoped>
.notices { position: fixed; right: 12px; bottom: 0; p { background: $brand; color: #fff; padding: 8px 14px; } }
</style>
