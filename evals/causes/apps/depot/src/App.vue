<template>
  <div id="app">
    <header>The harbour depot</header>
    <router-view />
  </div>
</template>
