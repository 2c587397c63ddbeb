<template>
  <div>
    <van-nav-bar title="Nursery" left-text="Back" @click-left="$router.back()" />
    <router-view />
    <van-tabbar route>
      <van-tabbar-item v-for="page in ['form', 'overlay', 'list']" :id="`to-${page}`" :key="page" :to="`/${page}`">{{ page }}</van-tabbar-item>
    </van-tabbar>
  </div>
</template>
