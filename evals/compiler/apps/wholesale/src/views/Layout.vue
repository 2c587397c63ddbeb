<template>
  <div class="layout" :class="{ dense: $store.state.session.prefs.dense }">
    <nav>
      <router-link v-for="item in menu" :key="item.path" :to="'/' + item.path" tag="div" active-class="on">{{ item.meta.title }}</router-link>
      <small>{{ $store.getters.role }} · {{ $store.getters['catalog/low'].length }} low</small>
    </nav>
    <main>
      <h2 v-text="$route.meta.title" />
      <router-view :key="$route.path" />
    </main>
  </div>
</template>

<script>
import { pages } from '@/router'

export default { computed: { menu: () => pages.filter(p => p.meta.menu) } }
</script>

<style lang="scss" scoped>
.layout { display: flex; min-height: 100vh; &.dense { font-size: 12px; } }
nav { width: 150px; padding: 10px; background: lighten($line, 10%); div { padding: 5px; } .on { color: #fff; background: $brand; } }
main { flex: 1; padding: 0 20px; }
</style>
