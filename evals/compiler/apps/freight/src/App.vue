<script setup lang="ts">
import { watch } from "vue";
import { useRoute } from "vue-router/composables";
import { routes } from "./router";
import { theme, useNotices } from "~/use";

const route = useRoute();
const { notices, dismiss } = useNotices();
const depot = import.meta.env.VITE_DEPOT;
const build = __BUILD__;
const links = routes.filter((each) => each.name);

watch(() => route.name, (name) => (document.title = `${name ?? "shipment"} | ${depot}`), { immediate: true });
</script>

<template>
  <div class="app">
    <nav>
      <strong>{{ depot | upper }}</strong>
      <RouterLink v-for="{ name } in links" :key="name" :to="{ name }">{{ name }}</RouterLink>
    </nav>
    <main><RouterView /></main>
    <TransitionGroup name="slide" tag="aside">
      <p v-for="notice in notices.items" :key="notice.id" class="notice" @click="dismiss(notice.id)">{{ notice.text }}</p>
    </TransitionGroup>
    <footer>{{ build }}</footer>
  </div>
</template>

<style scoped lang="less">
nav {
  display: flex; gap: 12px; padding: 10px; color: white; background: v-bind(theme);
  a { color: inherit; text-decoration: none; &.here { text-decoration: underline; } }
}
main, footer { padding: 12px 20px; }
aside { position: fixed; top: 50px; right: 10px; }
.notice { padding: 6px 12px; background: fade(@accent, 20%); }
</style>
