<template>
  <main>
    <h1>Basket</h1>
    <p>To pay: {{ $store.getters.total }}</p>
    <button id="more" @click="$store.commit('oneMore')">One more rope</button>
  </main>
</template>
