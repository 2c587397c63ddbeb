<template>
  <div class="shell">
    <aside :style="{ width: collapsed ? '90px' : '150px' }">
      <menu-item v-for="route in menu" :key="route.path" :item="route" base="" />
    </aside>
    <div class="main">
      <header>
        <template v-for="(crumb, i) in crumbs">
          <span v-if="i" :key="'sep' + i"> / </span>
          <b :key="i">{{ crumb.meta.title }}</b>
        </template>
        <span class="who">{{ name }} · {{ openJobs }} repairs · {{ unread }} unread <a id="refresh" @click="reload">Refresh</a></span>
      </header>
      <transition name="fade" mode="out-in">
        <keep-alive :include="['Tenants']">
          <router-view :key="$route.path" />
        </keep-alive>
      </transition>
    </div>
  </div>
</template>

<script>
import { mapGetters, mapState } from 'vuex';
import MenuItem from './MenuItem';

export default {
  name: 'Layout',
  components: { MenuItem },
  inject: ['reload'],
  data() {
    return { crumbs: [], unread: 2 };
  },
  computed: {
    ...mapGetters(['name', 'openJobs']),
    ...mapState({ collapsed: state => state.settings.collapsed }),
    menu() {
      return this.$router.options.routes.find(route => route.path === '/').children;
    }
  },
  watch: { $route: 'getCrumbs' },
  created() {
    this.getCrumbs();
    this.$bus.$on('unread', count => {
      this.unread = count;
    });
  },
  destroyed() {
    this.$bus.$off('unread');
  },
  methods: {
    getCrumbs() {
      this.crumbs = this.$route.matched.filter(item => item.meta && item.meta.title);
    }
  }
};
</script>

<style lang="scss" scoped>
@import '../styles/theme';

.shell { display: flex; min-height: 100vh; }
aside { padding: 10px; background: darken($primary, 15%); color: #9ab; }
.main { flex: 1; padding: 0 16px; }
header { margin-bottom: 12px; line-height: 40px; border-bottom: 1px solid $line; }
.who { float: right; }
</style>
