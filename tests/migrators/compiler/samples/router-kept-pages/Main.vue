<template>
  <div style="height: 3000px">
    <nav style="position: fixed; right: 0">
      <router-link id="detail" to="/detail">Detail</router-link> <router-link id="anchor" to="/#end">End</router-link>
    </nav>
    <keep-alive><router-view v-if="$route.meta.keep" /></keep-alive>
    <transition name="page" mode="out-in"><router-view v-if="!$route.meta.keep" :key="$route.fullPath" /></transition>
    <p id="end" style="position: absolute; top: 1500px">End</p>
  </div>
</template>
