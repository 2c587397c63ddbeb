<template>
  <a-layout>
    <a-menu mode="horizontal" :selected-keys="[$route.path]">
      <a-menu-item v-for="page in ['form', 'overlay', 'list']" :key="`/${page}`">
        <router-link :id="`to-${page}`" :to="`/${page}`">{{ page }}</router-link>
      </a-menu-item>
    </a-menu>
    <a-layout-content style="padding: 24px"><router-view /></a-layout-content>
  </a-layout>
</template>
