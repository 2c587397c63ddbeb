<template>
  <div>
    <p>Step {{ $store.state.step }}</p>
    <router-link id="start" to="/">Start</router-link> <router-link id="second" to="/second">Second</router-link>
    <router-view ref="page" />
  </div>
</template>
