<template>
  <main><router-view /></main>
</template>

<style>
body { margin: 0; }
/* Rows of known height, so that a test can point at them. */
input, button { display: block; box-sizing: border-box; width: 100%; height: 160px; }
</style>
