<template>
  <div>
    <router-link v-for="page in ['form', 'overlay', 'list']" :id="`to-${page}`" :key="page" :to="`/${page}`">{{ page }} </router-link>
    <router-view />
  </div>
</template>
