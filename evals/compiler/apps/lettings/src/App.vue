<template>
  <div id="app" :class="'density-' + $store.state.settings.density">
    <router-view v-if="alive"></router-view>
  </div>
</template>

<script>
export default {
  name: 'App',
  provide() {
    return { reload: this.reload };
  },
  data() {
    return { alive: true };
  },
  methods: {
    reload() {
      this.alive = false;
      this.$nextTick(function() {
        this.alive = true;
      });
    }
  }
};
</script>

<style>
.density-compact { font-size: 12px; }
</style>
