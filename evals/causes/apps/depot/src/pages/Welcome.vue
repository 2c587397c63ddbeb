<template>
  <main>
    <h1>{{ $greeting(9) }}</h1>
    <input v-caret placeholder="Your ship" />
  </main>
</template>
